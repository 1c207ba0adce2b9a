#include "rules/games/families/snooker_game.h"

namespace baize::games {
namespace {

class Snooker final : public SnookerGame {
public:
    using SnookerGame::SnookerGame;

    [[nodiscard]] Info info() const override
    {
        static const std::vector<BallLabel> balls = snookerBalls(15);
        return {.id = "snooker",
                .title = PHRASE("Games", "Snooker"),
                .summary = PHRASE("Games", "A red, then a colour; then the colours in order. Most points wins."),
                .rules = PHRASE(
                    "Games",
                    "Pot a red for 1, then a nominated colour: yellow 2, green 3, brown 4, blue 5, pink 6 or black 7. "
                    "Colours come back until the reds are gone, and then go down in order. A foul gives away at least "
                    "4, and your opponent may make you play again, or take a free ball if snookered. Under the miss "
                    "rule, the balls may be put back when you fail to hit the ball on. It follows the WPBSA's rules."),
                .table = TableKind::Snooker,
                .balls = balls,
                .scoring = Scoring::Frames,
                .usualRace = 1,
                .rank = 6,
                .houseRules = {&missRule, 1},
                .allowsJump = false};
    }
};

} // namespace

const Game &snooker()
{
    static const Snooker game(SnookerGame::Variations{});
    return game;
}

} // namespace baize::games
