#include "reviews.h"

#include "balls.h"
#include "coach/tuning.h"
#include "messages.h"

namespace baize {
namespace {

struct TechniqueWords {
    Phrase title;
    Phrase gloss;
};

constexpr auto techniqueWords = std::to_array<TechniqueWords>({
    {PHRASE("Techniques", "Straight pots"), PHRASE("Techniques", "sending the cue ball where you point it")},
    {PHRASE("Techniques", "Cuts"), PHRASE("Techniques", "potting at an angle")},
    {PHRASE("Techniques", "Speed"), PHRASE("Techniques", "how hard to strike")},
    {PHRASE("Techniques", "Spin"), PHRASE("Techniques", "striking the cue ball off its middle")},
    {PHRASE("Techniques", "Position"), PHRASE("Techniques", "where the cue ball stops after a pot")},
    {PHRASE("Techniques", "By the cushion"), PHRASE("Techniques", "balls that lie beside a cushion")},
    {PHRASE("Techniques", "Banks"), PHRASE("Techniques", "potting a ball off a cushion")},
    {PHRASE("Techniques", "Kicks"), PHRASE("Techniques", "reaching a hidden ball off a cushion")},
    {PHRASE("Techniques", "Safeties"),
     PHRASE("Techniques", "leaving your opponent nothing, when you have no good pot")},
    {PHRASE("Techniques", "Jump and massé"), PHRASE("Techniques", "going over or round a ball")},
    {PHRASE("Techniques", "Runs"), PHRASE("Techniques", "many pots in a row")},
    {PHRASE("Techniques", "Three-cushion"), PHRASE("Techniques", "scoring on a table with no pockets")},
});
static_assert(techniqueWords.size() == techniqueNames.size());

/// One sentence for each thing that is asked.
std::vector<Message> demandsOf(const Goal &goal, const Layout &layout)
{
    std::vector<Message> demands;
    const auto add = [&](bool isAsked, const Phrase &phrase, std::optional<std::size_t> ball = {}) {
        if (isAsked)
            demands.push_back(phrase.with(ball ? inWords(layout.labels[*ball]) : std::to_string(goal.cushionsFirst)));
    };
    const bool isCarom = layout.table.geometry().pockets.empty();
    add(goal.cushionsFirst == 1, PHRASE("Drills", "Go off a cushion first."));
    add(goal.cushionsFirst > 1, PHRASE("Drills", "Go off {0} cushions first."));
    add(goal.isDirect, PHRASE("Drills", "Use no cushion on the way."));
    add(goal.jumps.has_value(),
        goal.jumps == true ? PHRASE("Drills", "Jump over the ball in the way.") : PHRASE("Drills", "Do not jump."));
    add(goal.hit && goal.hit != goal.pot, PHRASE("Drills", "Hit {0} before any other ball."), goal.hit);
    add(goal.pot.has_value(),
        goal.pocket ? PHRASE("Drills", "Pot {0} in the marked pocket.") : PHRASE("Drills", "Pot {0}."), goal.pot);
    add(goal.isBank, PHRASE("Drills", "It must come off a cushion."));
    add(goal.play == Goal::Play::Clear, PHRASE("Drills", "Clear the table without a miss."));
    add(goal.play == Goal::Play::Score && !goal.pot,
        isCarom ? PHRASE("Drills", "Score a point.") : PHRASE("Drills", "Pot a ball that is on, without a foul."));
    add(goal.hide.has_value(), PHRASE("Drills", "Leave the cue ball hidden from {0}."), goal.hide);
    add(demands.empty(), PHRASE("Drills", "Play a shot that is no foul."));
    add(goal.zone.has_value(), PHRASE("Drills", "Leave the cue ball inside the circle."));
    return demands;
}

} // namespace

std::string inWords(coach::ShotGrade grade)
{
    static constexpr std::array names{PHRASE("Verdicts", "Best"),    PHRASE("Verdicts", "Good"),
                                      PHRASE("Verdicts", "Slip"),    PHRASE("Verdicts", "Mistake"),
                                      PHRASE("Verdicts", "Blunder"), PHRASE("Verdicts", "Fluke")};
    return translated(names.at(static_cast<std::size_t>(grade)));
}

std::string inWords(Technique technique)
{
    return translated(techniqueWords.at(static_cast<std::size_t>(technique)).title);
}

std::string glossOf(Technique technique)
{
    return translated(techniqueWords.at(static_cast<std::size_t>(technique)).gloss);
}

std::string chanceInWords(const coach::ShotReview &shot)
{
    static constexpr std::array sentences{
        PHRASE("Verdicts", "At this level, that break pots a ball {0}% of the time."),
        PHRASE("Verdicts", "At this level, that pot goes in {0}% of the time."),
        PHRASE("Verdicts", "At this level, that pot off a cushion goes in {0}% of the time."),
        PHRASE("Verdicts", "At this level, that pot by way of another ball goes in {0}% of the time."),
        PHRASE("Verdicts", "At this level, that shot scores {0}% of the time."),
        PHRASE("Verdicts", "At this level, that shot stops the opponent scoring {0}% of the time.")};
    return inWords(sentences.at(static_cast<std::size_t>(shot.tried)).with(std::lround(100 * shot.chance)));
}

std::string faultInWords(const coach::ShotReview &shot)
{
    if (shot.fault == coach::Fault::Choice)
        return translated(PHRASE("Verdicts", "The fault was in the choice: there was a better shot to play."));
    if (shot.fault == coach::Fault::Execution && shot.isSuccess)
        return translated(
            PHRASE("Verdicts", "The fault was in how it was played: the cue ball stopped in a poor place."));
    if (shot.fault == coach::Fault::Execution && shot.chance < coach::tuning::longOdds && !shot.better
        && shot.tried != coach::Tried::Break)
        return translated(
            PHRASE("Verdicts", "The choice was sound: it was a hard shot, but there was nothing better."));
    if (shot.fault == coach::Fault::Execution)
        return translated(PHRASE("Verdicts", "The fault was in how it was played, more than in the choice of shot."));
    if (shot.grade == coach::ShotGrade::Fluke)
        return translated(PHRASE("Verdicts", "It scored by luck, and not as it was aimed."));
    if (shot.tried == coach::Tried::Break)
        return translated(PHRASE("Verdicts", "A fair break."));
    return translated(shot.grade == coach::ShotGrade::Best
                          ? PHRASE("Verdicts", "Nothing would have done much better.")
                          : PHRASE("Verdicts", "A sound shot, though not quite the best."));
}

std::string taskOf(const Exercise &exercise)
{
    if (!exercise.note.empty())
        return translatedData(exercise.note);
    std::string task;
    for (const Message &demand : demandsOf(exercise.goal, exercise.rack.layout))
        addSentence(task, demand);
    return task;
}

} // namespace baize
