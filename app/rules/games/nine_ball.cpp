#include "rules/games/families/rotation.h"

namespace baize::games {
namespace {

constexpr HouseRule threeBallRule{.key = "three_ball_rule",
                                  .isUsuallyOn = true,
                                  .label = PHRASE("HouseRules", "Three-ball rule"),
                                  .choices = offAndOn,
                                  .notes
                                  = {PHRASE("HouseRules", "A soft break is allowed."),
                                     PHRASE("HouseRules", "A break must pot three balls or send them up the table.")},
                                  .departure = PHRASE("HouseRules", "No three-ball rule")};

class NineBall final : public RotationGame {
public:
    [[nodiscard]] Info info() const override
    {
        return {.id = "9-ball",
                .title = PHRASE("Games", "9-ball"),
                .summary = PHRASE("Games", "Hit the lowest ball first. Whoever pots the 9 wins."),
                .rules = PHRASE(
                    "Games",
                    "Hit the lowest ball first. Any pot keeps the table, and the 9 wins whenever it drops on a fair "
                    "shot. Straight after the break you may push out: play anywhere, and your opponent says who shoots "
                    "next. A foul gives ball in hand, and three in a row lose the rack. Under the three-ball rule, a "
                    "break must pot three balls or send them to the head string. It follows the WPA's Rules of Play."),
                .table = TableKind::Pool,
                .balls = poolBalls(9),
                .scoring = Scoring::Racks,
                .usualRace = 3,
                .rank = 2,
                .houseRules = {&threeBallRule, 1}};
    }

    [[nodiscard]] Rack rackOn(const Layout &table, std::uint64_t seed, std::size_t breaker,
                              Racking racking) const override
    {
        return pool::rackUp(table, rackingOrder(seed), std::array{1, 2, 3, 2, 1}, pool::OnSpot::CentreBall, seed,
                            breaker, racking);
    }

private:
    void judgeFairShot(const Rack &rack, const Call &, const ShotRecord &shot, Verdict &verdict) const override
    {
        const std::size_t nine = highestIn(rack);
        const auto potted = shot.objectBalls(Fact::Kind::Pot);
        if (rack.isBreak && rack.rules.has(threeBallRule) && ballsPottedOrPastTheLine(shot) < 3) {
            verdict.ruling = {{Code::SoftBreak, rack.turn}};
            offerTheShot(verdict);
        } else if (const auto winning = shot.first(Fact::Kind::Pot, nine)) {
            verdict.rack.winner = rack.turn;
            verdict.event = winning->event;
            verdict.ruling = {{Code::WinsOnBall, rack.turn, {rack.layout.labels[nine]}}};
        } else if (potted.empty()) {
            verdict.rack.turn = rack.opponent();
            verdict.ruling = {{Code::NothingPotted}, {Code::ToPlay, rack.opponent()}};
        } else {
            verdict.ruling = {{Code::PotsAndPlaysOn, rack.turn, rack.layout.labelsOf(potted)}};
        }
    }

    static std::size_t ballsPottedOrPastTheLine(const ShotRecord &shot)
    {
        const auto potted = shot.objectBalls(Fact::Kind::Pot);
        auto crossed = shot.objectBalls(Fact::Kind::Crossing);
        std::erase_if(crossed, [&](std::size_t ball) { return contains(potted, ball); });
        return potted.size() + crossed.size();
    }
};

} // namespace

const Game &nine_ball()
{
    static const NineBall game;
    return game;
}

} // namespace baize::games
