#include "rules/games/families/rotation.h"

namespace baize::games {
namespace {

class TenBall final : public RotationGame {
public:
    [[nodiscard]] Info info() const override
    {
        return {.id = "10-ball",
                .title = PHRASE("Games", "10-ball"),
                .summary = PHRASE("Games", "Hit the lowest ball first, and call your shot. The 10 wins, last of all."),
                .rules = PHRASE(
                    "Games",
                    "Hit the lowest ball first, and call a ball and a pocket. If anything drops without the called "
                    "pot, your opponent may hand the shot back. The 10 wins only as the last ball; before that it is "
                    "spotted. You may push out straight after the break. A foul gives ball in hand, and three in a row "
                    "lose the rack. It follows the WPA's Rules of Play."),
                .table = TableKind::Pool,
                .balls = poolBalls(10),
                .scoring = Scoring::Racks,
                .usualRace = 3,
                .rank = 3};
    }

    [[nodiscard]] Rack rackOn(const Layout &table, std::uint64_t seed, std::size_t breaker,
                              Racking racking) const override
    {
        return pool::rackUp(table, rackingOrder(seed), std::array{1, 2, 3, 4}, pool::OnSpot::HeadBall, seed, breaker,
                            racking);
    }

    [[nodiscard]] Turn turn(const Rack &rack) const override
    {
        Turn turn = RotationGame::turn(rack);
        if (!rack.isBreak) {
            turn.callable = clearances(rack).front();
            turn.callsPocket = true;
        }
        return turn;
    }

private:
    void judgeFairShot(const Rack &rack, const Call &call, const ShotRecord &shot, Verdict &verdict) const override
    {
        const auto potted = shot.objectBalls(Fact::Kind::Pot);
        const auto made = pool::calledPot(call, shot);
        if (potted.empty()) {
            verdict.rack.turn = rack.opponent();
            verdict.ruling = {{Code::NothingPotted}, {Code::ToPlay, rack.opponent()}};
        } else if (rack.isBreak) {
            verdict.ruling = {{Code::PotsAndPlaysOn, rack.turn, rack.layout.labelsOf(potted)}};
        } else if (!made) {
            verdict.ruling = {pool::whyTurnEnds(rack, call, shot)};
            offerTheShot(verdict);
        } else {
            const bool wins = clearances(rack).front().size() == 1;
            verdict.rack.winner = wins ? std::optional(rack.turn) : std::nullopt;
            verdict.event = made->event;
            verdict.ruling
                = {{wins ? Code::WinsOnBall : Code::PotsCalled, rack.turn, {rack.layout.labels[made->ball]}}};
        }
    }
};

} // namespace

const Game &ten_ball()
{
    static const TenBall game;
    return game;
}

} // namespace baize::games
