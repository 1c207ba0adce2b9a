#include "game/pool.h"
#include "game/table_marks.h"

namespace baize::games {
namespace {

class NineBall final : public Game {
public:
    [[nodiscard]] Info info() const override
    {
        return {.id = "9-ball",
                .title = PHRASE("Games", "9-ball"),
                .summary = PHRASE("Games", "Hit the lowest ball first. Whoever pots the 9 wins."),
                .table = TableKind::Pool,
                .balls = poolBalls(9),
                .scoring = Scoring::Racks,
                .usualRace = 3,
                .rank = 2};
    }

    [[nodiscard]] Rack rackUp(const TablePreset &table, std::uint64_t seed, std::size_t breaker) const override
    {
        std::vector<BallLabel> order(info().balls.begin() + 1, info().balls.end());
        shuffle(std::span(order).subspan(1), seed);
        std::swap(order[4], *std::ranges::find(order, 9, &BallLabel::number));
        const Vec3 apex
            = footSpot(presetTable(table).geometry()) - Vec3(2 * std::numbers::sqrt3 * table.ball.radius, 0, 0);
        return pool::rackUp(table, order, std::array{1, 2, 3, 2, 1}, apex, seed, breaker);
    }

    [[nodiscard]] BreakStyle breakStyle(const Rack &) const override { return BreakStyle::Hard; }

    [[nodiscard]] Turn turn(const Rack &rack) const override
    {
        const std::size_t lowest = lowestIn(rack);
        Turn turn{pool::cueBall, {lowest}};
        turn.target = Statement{.code = rack.isBreak ? Code::OnBreakAtBall : Code::OnBall,
                                .balls = {rack.layout.labels[lowest]}};
        if (rack.recall("push_out") != 0)
            turn.declaration = Declaration::PushOut;
        for (const std::size_t player : {0U, 1U}) {
            if (const int fouls = rack.recall(foulsOf(player)); fouls > 0)
                turn.notes.at(player)
                    = Statement{.code = fouls == 1 ? Code::OneFoul : Code::FoulsInRow, .numbers = {fouls}};
        }
        return turn;
    }

    [[nodiscard]] Verdict judge(const Rack &rack, const Call &call, const ShotRecord &shot, int) const override
    {
        const bool isPushOut = call.declared && rack.recall("push_out") != 0;
        const std::size_t lowest = lowestIn(rack);
        auto foul = pool::standardFoul(rack, shot);
        if (!foul && !isPushOut)
            foul = pool::contactFoul(rack, shot, std::array{lowest}, Code::WrongBallNotThat);
        if (!foul && rack.isBreak && !pool::isOpenBreak(shot))
            foul = Foul{Code::ClosedBreak};

        Verdict verdict{afterShot(rack, shot)};
        Rack &next = verdict.rack;
        next.memory["push_out"] = rack.isBreak && !foul ? 1 : 0;
        next.memory[foulsOf(rack.turn)] = foul ? rack.recall(foulsOf(rack.turn)) + 1 : 0;
        const std::size_t nine = nineIn(rack);
        const auto potted = shot.objectBalls(Fact::Kind::Pot);
        const bool isSoftBreak = rack.isBreak && ballsPottedOrPastTheLine(shot) < 3;

        if (const auto winning = shot.first(Fact::Kind::Pot, nine); winning && !foul && !isPushOut && !isSoftBreak) {
            next.winner = rack.turn;
            verdict.event = winning->event;
            verdict.ruling = {{Code::WinsOnBall, rack.turn, {rack.layout.labels[nine]}}};
            return verdict;
        }

        const bool isSpotted = !next.layout.isUp(nine);
        pool::spotOnFoot(next, nine);
        next.turn = foul || isPushOut || isSoftBreak || potted.empty() ? rack.opponent() : rack.turn;
        if (foul) {
            penalise(verdict, *foul);
        } else if (isPushOut || isSoftBreak) {
            verdict.ruling = {{isPushOut ? Code::PushesOut : Code::SoftBreak, rack.turn}};
            Rack taken = next;
            taken.memory["push_out"] = 0;
            Rack handedBack = next;
            handedBack.turn = rack.turn;
            verdict.options
                = {{{Code::TakeShot}, taken, {{Code::TakesShot, taken.turn}}},
                   {{Code::HandBack, rack.turn}, handedBack, {{Code::HandedBack}, {Code::ToPlay, rack.turn}}}};
        } else if (potted.empty()) {
            verdict.ruling = {{Code::NothingPotted}, {Code::ToPlay, next.turn}};
        } else {
            verdict.ruling = {{Code::PotsAndPlaysOn, rack.turn, rack.layout.labelsOf(potted)}};
        }
        if (isSpotted && !next.winner) // straight after what happened, and before what follows
            verdict.ruling.insert(verdict.ruling.begin() + 1,
                                  {.code = Code::Spotted, .balls = {rack.layout.labels[nine]}});
        return verdict;
    }

private:
    static std::string foulsOf(std::size_t player) { return player == 0 ? "fouls_0" : "fouls_1"; }

    static std::size_t nineIn(const Rack &rack)
    {
        const auto &labels = rack.layout.labels;
        return static_cast<std::size_t>(std::ranges::find(labels, 9, &BallLabel::number) - labels.begin());
    }

    static std::size_t lowestIn(const Rack &rack)
    {
        const auto balls = rack.layout.ballsUp([](const BallLabel &ball) { return ball.number > 0; });
        return balls.empty() ? 0
                             : std::ranges::min(balls, {}, [&](auto ball) { return rack.layout.labels[ball].number; });
    }

    static std::size_t ballsPottedOrPastTheLine(const ShotRecord &shot)
    {
        const auto potted = shot.objectBalls(Fact::Kind::Pot);
        auto crossed = shot.objectBalls(Fact::Kind::Crossing);
        std::erase_if(crossed, [&](std::size_t ball) { return contains(potted, ball); });
        return potted.size() + crossed.size();
    }

    /// The turn has already passed.
    static void penalise(Verdict &verdict, const Foul &foul)
    {
        Rack &next = verdict.rack;

        const int fouls = next.recall(foulsOf(next.opponent()));
        verdict.isFoul = true;
        verdict.event = foul.event;
        verdict.ruling = {foul.statedAs(Code::Foul)};
        if (fouls >= 3) {
            next.winner = next.turn;
            verdict.ruling.push_back({Code::WinsByThreeFouls, next.turn});
            return;
        }
        pool::giveBallInHand(next, Hand::Anywhere);
        verdict.ruling.push_back({Code::BallInHand, next.turn});
        if (fouls == 2)
            verdict.ruling.push_back({Code::OnTwoFouls, next.opponent()});
    }
};

} // namespace

const Game &nine_ball()
{
    static const NineBall game;
    return game;
}

} // namespace baize::games
