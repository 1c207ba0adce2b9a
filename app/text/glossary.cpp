#include "glossary.h"

namespace baize {

std::span<const Term> glossary()
{
    static constexpr auto terms = std::to_array<Term>({
        {PHRASE("Glossary", "Cue ball"),
         PHRASE("Glossary", "The white ball, which you strike. To pot a ball is to knock it into a pocket.")},
        {PHRASE("Glossary", "Rack, race"),
         PHRASE("Glossary", "A rack is one game. In a race to 3, the first to win three racks wins the match.")},
        {PHRASE("Glossary", "Break"), PHRASE("Glossary", "The first shot. To break and run is to win from it without a "
                                                         "miss. In snooker, also the points of one turn.")},
        {PHRASE("Glossary", "Open table"),
         PHRASE("Glossary", "Nobody has solids or stripes yet, so you may pot either.")},
        {PHRASE("Glossary", "Call"),
         PHRASE(
             "Glossary",
             "To name the ball and the pocket before a shot. Baize takes both from your aim, and rings them in gold.")},
        {PHRASE("Glossary", "Head, foot"),
         PHRASE("Glossary",
                "The end that you break from, and the other end. Left and right are as seen from the head.")},
        {PHRASE("Glossary", "Ball in hand"),
         PHRASE("Glossary", "After a foul, you may put the cue ball where you like.")},
        {PHRASE("Glossary", "Cushion, rail"),
         PHRASE("Glossary", "Two words for the edge of the table that balls bounce off.")},
        {PHRASE("Glossary", "Cut"),
         PHRASE("Glossary", "A pot at an angle. A full ball is dead centre, and a half ball is aimed at the edge.")},
        {PHRASE("Glossary", "Thick, thin"), PHRASE("Glossary", "Too much of the ball was hit, or too little.")},
        {PHRASE("Glossary", "Follow, draw, side"),
         PHRASE("Glossary", "The spin from striking the cue ball high, low, or to the left or right.")},
        {PHRASE("Glossary", "Position"), PHRASE("Glossary", "Where the cue ball stops for your next shot.")},
        {PHRASE("Glossary", "Safety"),
         PHRASE("Glossary", "A shot that tries to leave your opponent nothing. It holds if they do not score.")},
        {PHRASE("Glossary", "Bank, kick"),
         PHRASE("Glossary",
                "In a bank, the ball that you hit comes off a cushion. In a kick, the cue ball does first.")},
        {PHRASE("Glossary", "Lag"),
         PHRASE("Glossary",
                "A soft roll to the far cushion and back, which decides who breaks. The power bar marks its speed.")},
        {PHRASE("Glossary", "Slip, mistake, blunder"),
         PHRASE("Glossary", "The coach's words for a small, a middling and a large error.")},
    });
    return terms;
}

} // namespace baize
