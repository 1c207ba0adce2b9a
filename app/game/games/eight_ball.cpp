#include "game/pool.h"
#include "game/table_marks.h"

namespace baize::games {
namespace {

class EightBall final : public Game {
public:
    [[nodiscard]] Info info() const override
    {
        return {.id = "8-ball",
                .title = PHRASE("Games", "8-ball"),
                .summary = PHRASE("Games", "Pot your solids or stripes, then the 8. Shots are called."),
                .table = TableKind::Pool,
                .balls = poolBalls(15),
                .scoring = Scoring::Racks,
                .usualRace = 3,
                .rank = 1};
    }

    [[nodiscard]] Rack rackUp(const TablePreset &table, std::uint64_t seed, std::size_t breaker) const override
    {
        std::vector<BallLabel> order(info().balls.begin() + 1, info().balls.end());
        shuffle(order, seed);
        // The 8 goes in the middle of the third row, and the rear corners come from different groups.
        std::swap(order[4], *std::ranges::find(order, BallKind::Eight, &BallLabel::kind));
        if (groupOf(order[10]) == groupOf(order[14]))
            std::swap(order[14], *std::ranges::find(order, otherThan(groupOf(order[10])), groupOf));
        return pool::rackUp(table, order, std::array{1, 2, 3, 4, 5}, footSpot(presetTable(table).geometry()), seed,
                            breaker);
    }

    [[nodiscard]] BreakStyle breakStyle(const Rack &) const override { return BreakStyle::Hard; }

    [[nodiscard]] Turn turn(const Rack &rack) const override
    {
        Turn turn{pool::cueBall};
        const Group own = groupFor(rack, rack.turn);
        if (own == Open) {
            turn.ballsOn = rack.layout.ballsUp([](const BallLabel &ball) { return groupOf(ball) != Open; });
            if (rack.isBreak || left(rack, Solids).empty() || left(rack, Stripes).empty())
                turn.ballsOn.push_back(eightIn(rack));
            turn.target = Statement{rack.isBreak ? Code::OnBreak : Code::OnOpenTable};
        } else {
            turn.ballsOn = left(rack, own).empty() ? std::vector{eightIn(rack)} : left(rack, own);
            turn.target = Statement{own == Solids ? Code::OnSolids : Code::OnStripes};
            if (left(rack, own).empty())
                turn.target = Statement{.code = Code::OnBall, .balls = rack.layout.labelsOf(turn.ballsOn)};
            for (const std::size_t player : {0U, 1U}) {
                const Group group = groupFor(rack, player);
                const auto count = static_cast<int>(left(rack, group).size());
                const Code some = group == Solids ? Code::SolidsLeft : Code::StripesLeft;
                turn.notes.at(player) = Statement{.code = count == 0 ? Code::EightLeft : some, .numbers = {count}};
            }
        }
        if (!rack.isBreak) {
            turn.callable = turn.ballsOn;
            turn.callsPocket = true;
            turn.declaration = Declaration::Safety;
        }
        return turn;
    }

    [[nodiscard]] Verdict judge(const Rack &rack, const Call &call, const ShotRecord &shot, int) const override
    {
        if (rack.isBreak)
            return judgeBreak(rack, shot);

        // With the table open, the 8 is on only for a player who claims a cleared group by not calling another ball.
        const std::size_t eight = eightIn(rack);
        std::vector<std::size_t> ballsOn = turn(rack).ballsOn;
        const Group own = groupFor(rack, rack.turn);
        if (own == Open && call.ball && call.ball != eight && !call.declared)
            std::erase(ballsOn, eight);
        const bool isOnEight = contains(ballsOn, eight);
        auto foul = pool::standardFoul(rack, shot);
        if (!foul)
            foul = pool::contactFoul(rack, shot, ballsOn, wrongBallFor(own, isOnEight));
        const auto pots = shot.all(Fact::Kind::Pot);
        const auto called = std::ranges::find_if(
            pots, [&](const Fact &pot) { return pot.ball == call.ball && pot.other == call.pocket; });
        const bool isMade = called != pots.end() && !call.declared && contains(ballsOn, call.ball);

        Verdict verdict{afterShot(rack, shot), {}, foul.has_value(), foul ? foul->event : std::nullopt};
        if (!shot.after.isUp(eight)) {
            const auto potted = shot.first(Fact::Kind::Pot, eight);
            const bool wins = !foul && isMade && call.ball == eight;
            verdict.rack.winner = wins ? rack.turn : rack.opponent();
            verdict.event = potted ? potted->event : verdict.event;
            const Code code = wins ? Code::WinsOnEight : whyLost(potted.has_value(), foul.has_value(), isOnEight);
            verdict.ruling = {foul ? foul->statedAs(code, rack.opponent()) : Statement{code, *verdict.rack.winner}};
        } else if (foul) {
            verdict.rack.turn = rack.opponent();
            pool::giveBallInHand(verdict.rack, Hand::Anywhere);
            verdict.ruling = {foul->statedAs(Code::Foul), {Code::BallInHand, rack.opponent()}};
        } else if (isMade) {
            const Group taken = groupOf(rack.layout.labels[called->ball]);
            verdict.event = called->event;
            verdict.rack.memory["group"] = rack.turn == 0 ? taken : otherThan(taken);
            const Code takes = taken == Solids ? Code::TakesSolids : Code::TakesStripes;
            verdict.ruling = {{own == Open ? takes : Code::PotsCalled, rack.turn, {rack.layout.labels[called->ball]}}};
        } else {
            verdict.rack.turn = rack.opponent();
            verdict.ruling = {whyTurnEnds(rack, call, shot), {Code::ToPlay, rack.opponent()}};
        }
        return verdict;
    }

private:
    enum Group : std::uint8_t { Open, Solids, Stripes };

    static Group groupOf(const BallLabel &ball)
    {
        return ball.kind == BallKind::Solid ? Solids : ball.kind == BallKind::Stripe ? Stripes : Open;
    }

    static Group otherThan(Group group) { return group == Solids ? Stripes : Solids; }

    static std::size_t eightIn(const Rack &rack)
    {
        const auto &labels = rack.layout.labels;
        return static_cast<std::size_t>(std::ranges::find(labels, BallKind::Eight, &BallLabel::kind) - labels.begin());
    }

    static Group groupFor(const Rack &rack, std::size_t player)
    {
        const int first = rack.recall("group");
        if (first != Solids && first != Stripes)
            return Open;
        return (first == Solids) == (player == 0) ? Solids : Stripes;
    }

    static std::vector<std::size_t> left(const Rack &rack, Group group)
    {
        return rack.layout.ballsUp([&](const BallLabel &ball) { return groupOf(ball) == group; });
    }

    static Code wrongBallFor(Group own, bool isOnEight)
    {
        if (own == Open)
            return Code::WrongBallNotEither;
        if (isOnEight)
            return Code::WrongBallNotThat;
        return own == Solids ? Code::WrongBallNotSolid : Code::WrongBallNotStripe;
    }

    static Code whyLost(bool isPotted, bool isFoul, bool isOnEight)
    {
        if (!isPotted)
            return Code::WinsByEightOffTable;
        if (!isOnEight)
            return Code::WinsByEarlyEight;
        return isFoul ? Code::WinsByFoulOnEight : Code::WinsByUncalledEight;
    }

    static Statement whyTurnEnds(const Rack &rack, const Call &call, const ShotRecord &shot)
    {
        const auto potted = shot.objectBalls(Fact::Kind::Pot);
        if (call.declared)
            return {Code::Safety};
        if (contains(potted, call.ball))
            return {.code = Code::WrongPocket, .balls = {rack.layout.labels[*call.ball]}};
        return {.code = potted.empty() ? Code::NothingPotted : Code::NotCalledBall,
                .balls = rack.layout.labelsOf(potted)};
    }

    [[nodiscard]] Verdict judgeBreak(const Rack &rack, const ShotRecord &shot) const
    {
        const auto foul = pool::standardFoul(rack, shot);
        const auto potted = shot.objectBalls(Fact::Kind::Pot);
        const bool isEightDown = contains(potted, eightIn(rack));
        const bool isOpen = pool::isOpenBreak(shot);

        Verdict verdict{afterShot(rack, shot), {}, foul.has_value(), foul ? foul->event : std::nullopt};
        Rack &next = verdict.rack;
        pool::spotOnFoot(next, eightIn(rack));
        next.turn = foul || potted.empty() ? rack.opponent() : rack.turn;
        if (!foul && isOpen && !isEightDown) {
            if (potted.empty())
                verdict.ruling = {{Code::DryBreak}, {Code::ToPlayOpenTable, next.turn}};
            else
                verdict.ruling = {{Code::PotsOnBreak, rack.turn, rack.layout.labelsOf(potted)}};
            return verdict;
        }

        const auto breakAgain = [&](Code choice, std::size_t player) {
            Rack fresh = rackUp(*rack.layout.preset, rack.seed + 1, player);
            fresh.layout.table = rack.layout.table;
            verdict.options.push_back(
                {{choice, player}, std::move(fresh), {{Code::RackedAgain}, {Code::ToBreak, player}}});
        };
        if (next.layout.isUp(pool::cueBall) && !(foul && isEightDown)) {
            verdict.options.push_back(
                {{isEightDown ? Code::SpotEight : Code::PlayAsTheyLie}, next, {{Code::PlaysOnOpenTable, next.turn}}});
        }
        if (foul)
            offerKitchen(verdict);
        if (isEightDown || !isOpen)
            breakAgain(Code::RackAndBreak, next.turn);
        if (!isOpen)
            breakAgain(Code::MakeBreakAgain, rack.turn);

        const Code fouled = isEightDown ? Code::FoulOnBreakWithEight
                            : isOpen    ? Code::FoulOnBreak
                                        : Code::FoulOnIllegalBreak;
        verdict.ruling
            = {foul ? foul->statedAs(fouled) : Statement{isEightDown ? Code::EightOnBreak : Code::IllegalBreak}};
        return verdict;
    }

    void offerKitchen(Verdict &verdict) const
    {
        Rack inHand = verdict.rack;
        pool::giveBallInHand(inHand, Hand::Kitchen);
        const Ruling ruling{{Code::BallInKitchen, inHand.turn}};
        verdict.options.push_back({{Code::TakeInHand}, inHand, ruling});

        const auto targets = turn(inHand).ballsOn;
        const std::size_t nearest
            = std::ranges::max(targets, {}, [&](auto ball) { return inHand.layout.position(ball).x(); });
        if (inHand.layout.position(nearest).x() < headSpot(inHand.layout.table.geometry()).x()) {
            spot(inHand.layout, nearest, footSpot(inHand.layout.table.geometry()));
            verdict.options.push_back(
                {{.code = Code::TakeInHandAndSpot, .balls = {inHand.layout.labels[nearest]}}, inHand, ruling});
        }
    }
};

} // namespace

const Game &eight_ball()
{
    static const EightBall game;
    return game;
}

} // namespace baize::games
