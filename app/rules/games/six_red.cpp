#include "rules/games/families/snooker_game.h"

namespace baize::games {
namespace {

class SixRed final : public SnookerGame {
public:
    using SnookerGame::SnookerGame;

    [[nodiscard]] Info info() const override
    {
        static const std::vector<BallLabel> balls = snookerBalls(6);
        return {.id = "six-red",
                .title = PHRASE("Games", "Six-red snooker"),
                .summary = PHRASE("Games", "Snooker with six reds, for a shorter frame."),
                .rules = PHRASE(
                    "Games",
                    "This is snooker with six reds and two changes. It is a foul to leave a snooker behind the colour "
                    "that you nominated. After five misses in a row the balls are not put back, but your opponent may "
                    "place the cue ball anywhere, unless snookers are needed. It follows the WPBSA's rules, with their "
                    "variations for six reds."),
                .table = TableKind::Snooker,
                .balls = balls,
                .scoring = Scoring::Frames,
                .usualRace = 1,
                .rank = 7,
                .houseRules = {&missRule, 1},
                .allowsJump = false};
    }
};

} // namespace

const Game &six_red()
{
    static const SixRed game(SnookerGame::Variations{.mostMisses = 5, .allowsSnookerBehindColour = false});
    return game;
}

} // namespace baize::games
