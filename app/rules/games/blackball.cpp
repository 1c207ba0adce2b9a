#include "rules/games/families/groups.h"
#include "rules/games/families/pool.h"
#include "table/passage.h"
#include "table/sight.h"

// The memory holds `free_shot` for the shot after a foul.
namespace baize::games {
namespace {

class Blackball final : public Game {
public:
    [[nodiscard]] Info info() const override
    {
        return {
            .id = "blackball",
            .title = PHRASE("Games", "Blackball"),
            .summary = PHRASE("Games", "English pool. Pot your reds or yellows, then the black. Nothing is called."),
            .rules = PHRASE(
                "Games",
                "Break and free shots aside, the first colour that you pot alone is yours. Clear it, then pot the "
                "black; it "
                "loses if it drops early or on a foul. Hit your own colour first, then pot or reach a cushion, "
                "unless you are snookered. A jump is a foul, and so is potting your opponent's ball without one of "
                "yours. A foul gives a free shot at any ball and then a visit, from where the cue ball lies or from "
                "baulk. It follows the WPA's blackball rules."),
            .table = TableKind::English,
            .balls = blackballBalls(),
            .scoring = Scoring::Racks,
            .usualRace = 3,
            .rank = 5,
            .allowsJump = false};
    }

    [[nodiscard]] Rack rackOn(const Layout &table, std::uint64_t seed, std::size_t breaker,
                              Racking racking) const override
    {
        // Row by row from the apex, as places in the set: the reds are 1 to 7, and the black is 8.
        constexpr auto pattern = std::to_array<std::size_t>({1, 9, 2, 3, 8, 10, 11, 4, 12, 5, 6, 13, 14, 7, 15});

        std::vector<BallLabel> order;
        for (const std::size_t ball : pattern)
            order.push_back(blackballBalls()[ball]);
        Rack rack
            = pool::rackUp(table, order, std::array{1, 2, 3, 4, 5}, pool::OnSpot::CentreBall, seed, breaker, racking);
        pool::giveBallInHand(rack, Hand::Baulk);
        return rack;
    }

    [[nodiscard]] BreakStyle breakStyle(const Rack &) const override { return BreakStyle::Hard; }

    [[nodiscard]] std::vector<std::vector<std::size_t>> clearances(const Rack &rack) const override
    {
        return groups.clearances(rack);
    }

    [[nodiscard]] std::vector<std::size_t> essentialBalls(const Rack &rack) const override
    {
        return {groups.lastBall(rack)};
    }

    [[nodiscard]] std::map<std::string_view, Rack> possibleTargets(const Rack &rack) const override
    {
        return groups.eachGiven(rack, {"reds", "yellows"});
    }

    [[nodiscard]] Turn turn(const Rack &rack) const override
    {
        const auto own = groups.of(rack, rack.turn);
        Turn turn{pool::cueBall, groups.left(rack, own)};
        if (rack.isBreak || isFreeShot(rack)) {
            turn.ballsOn = rack.layout.ballsUp([](const BallLabel &ball) { return ball.kind != BallKind::Cue; });
            turn.target = Statement{rack.isBreak ? Code::OnBreak : Code::OnFreeShot};
        } else if (turn.ballsOn.empty()) {
            turn.ballsOn = {groups.lastBall(rack)};
            turn.target = Statement{.code = Code::OnBall, .balls = rack.layout.labelsOf(turn.ballsOn)};
        } else {
            turn.target = Statement{!own ? Code::OnOpenTable : own == BallKind::Red ? Code::OnReds : Code::OnYellows};
        }
        turn.mustPlayAway = !touching(rack.layout, pool::cueBall).empty();
        groups.noteBallsLeft(rack, {Code::RedsLeft, Code::YellowsLeft, Code::BlackLeft}, turn);
        return turn;
    }

    /// A jump is a foul, so there is none once the balls and cushions leave no path to a ball on.
    [[nodiscard]] bool allowsFairShot(const Rack &rack) const override
    {
        const auto ballsOn = turn(rack).ballsOn;
        return rack.hand != Hand::None || touchesBallOn(rack, ballsOn)
               || !isWalledOff(rack.layout, pool::cueBall, std::array{rack.layout.position(pool::cueBall)}, ballsOn,
                               ballsUpBut(rack.layout, ballsOn));
    }

    [[nodiscard]] Verdict judge(const Rack &rack, const Call &, const ShotRecord &shot, int) const override
    {
        const auto black = shot.first(Fact::Kind::Pot, groups.lastBall(rack));
        if (black && rack.isBreak)
            return {
                rackAgain(rack, rack.turn), {{Code::BlackOnBreak}, {Code::ToBreak, rack.turn}}, false, black->event};

        const auto foul = findFoul(rack, shot);
        Verdict verdict{afterShot(rack, shot), {}, foul.has_value(), foul ? foul->event : std::nullopt};
        verdict.rack.memory[Memo::FreeShot] = foul ? 1 : 0;
        if (black) {
            const bool isCleared = groups.left(verdict.rack, groups.of(rack, rack.turn)).empty();
            const std::size_t winner = isCleared && !foul ? rack.turn : rack.opponent();
            verdict.rack.winner = winner;
            verdict.event = black->event;
            verdict.ruling = {foul ? foul->statedAs(Code::WinsByFoulOnBlack, winner)
                                   : Statement{isCleared ? Code::WinsOnBall : Code::WinsByEarlyBlack,
                                               winner,
                                               {rack.layout.labels[black->ball]}}};
        } else if (foul) {
            penalise(rack, shot, *foul, verdict);
        } else {
            playOn(rack, shot, verdict);
        }
        return verdict;
    }

private:
    static constexpr Groups groups{BallKind::Red, BallKind::GroupYellow, BallKind::Black};

    static bool isFreeShot(const Rack &rack) { return rack.recall(Memo::FreeShot) != 0; }

    static bool touchesBallOn(const Rack &rack, std::span<const std::size_t> ballsOn)
    {
        return std::ranges::any_of(touching(rack.layout, pool::cueBall),
                                   [&](auto ball) { return contains(ballsOn, ball); });
    }

    static std::vector<std::size_t> ballsUpBut(const Layout &layout, std::span<const std::size_t> ballsOn)
    {
        auto others = layout.ballsUp();
        std::erase_if(others, [&](std::size_t ball) { return ball == pool::cueBall || contains(ballsOn, ball); });
        return others;
    }

    /// No part of any ball on can be hit in a straight line. Unlike in snooker, a jaw or a cushion hides a ball too.
    static bool isTotalSnooker(const Layout &layout, std::span<const std::size_t> ballsOn)
    {
        constexpr int steps = 100; // from full to each edge, which sets the lines half a millimetre apart

        const auto blockers = ballsUpBut(layout, ballsOn);
        const Vec3 &from = layout.position(pool::cueBall);
        for (const std::size_t ball : ballsOn) {
            for (int step = -steps; step <= steps; ++step) {
                const double offset = 1.0 * step / steps;
                if (canHit(layout, pool::cueBall, from, ball, offset, blockers)
                    && staysOnCloth(layout, pool::cueBall, ghostAt(layout, pool::cueBall, from, ball, offset)))
                    return false;
            }
        }
        return true;
    }

    [[nodiscard]] std::optional<Foul> hitFoul(const Rack &rack, const ShotRecord &shot) const
    {
        const auto ballsOn = turn(rack).ballsOn;
        if (const auto pushed = shot.pushFrom(rack.layout))
            return Foul{Code::Push, {rack.layout.labels[pushed->other]}, pushed->event};
        // Playing away from a touching ball that is on counts as hitting it.
        if (touchesBallOn(rack, ballsOn))
            return pool::reachesRail(shot, 0) ? std::nullopt : std::optional(Foul{Code::NoRail});
        const auto foul = pool::contactFoul(rack, shot, ballsOn, Code::WrongBall);
        const bool lacksRail = foul && (foul->reason == Code::NoRail || foul->reason == Code::NoRailButFrozenOne);
        return lacksRail && isTotalSnooker(rack.layout, ballsOn) ? std::nullopt : foul;
    }

    [[nodiscard]] std::optional<Foul> findFoul(const Rack &rack, const ShotRecord &shot) const
    {
        const auto pots = shot.all(Fact::Kind::Pot);
        if (rack.isBreak && pots.empty() && shot.objectBalls(Fact::Kind::Halfway).size() < 2)
            return Foul{Code::WeakBreak};
        if (auto foul = pool::standardFoul(rack, shot))
            return foul;
        if (const auto jump = shot.first(Fact::Kind::Jump, pool::cueBall); jump && !rack.isBreak)
            return Foul{Code::Jump, {rack.layout.labels[jump->other]}, jump->event};
        if (auto foul = hitFoul(rack, shot))
            return foul;
        const auto theirs = groups.of(rack, rack.opponent());
        const auto isTheirs = [&](const Fact &pot) { return rack.layout.labels[pot.ball].kind == theirs; };
        if (!isFreeShot(rack) && !pots.empty() && std::ranges::all_of(pots, isTheirs))
            return Foul{Code::OpponentsBall, {rack.layout.labels[pots.front().ball]}, pots.front().event};
        return std::nullopt;
    }

    static void playOn(const Rack &rack, const ShotRecord &shot, Verdict &verdict)
    {
        const auto potted = rack.layout.labelsOf(shot.objectBalls(Fact::Kind::Pot));
        const auto isFirstColour = [&](const BallLabel &ball) { return ball.kind == potted.front().kind; };
        if (potted.empty() && isFreeShot(rack)) {
            verdict.ruling = {{Code::FreeShotTaken, rack.turn}};
        } else if (potted.empty()) {
            verdict.rack.turn = rack.opponent();
            verdict.ruling = {{rack.isBreak ? Code::DryBreak : Code::NothingPotted}, {Code::ToPlay, rack.opponent()}};
        } else if (groups.of(rack, rack.turn)) {
            verdict.ruling = {{Code::PotsAndPlaysOn, rack.turn, potted}};
        } else if (rack.isBreak || isFreeShot(rack) || !std::ranges::all_of(potted, isFirstColour)) {
            verdict.ruling = {{isFreeShot(rack) ? Code::PotsOnFreeShot : Code::PotsOnBreak, rack.turn, potted}};
        } else {
            groups.give(verdict.rack, rack.turn, potted.front().kind);
            verdict.ruling
                = {{potted.front().kind == BallKind::Red ? Code::TakesReds : Code::TakesYellows, rack.turn, potted}};
        }
    }

    void penalise(const Rack &rack, const ShotRecord &shot, const Foul &foul, Verdict &verdict) const
    {
        Rack &next = verdict.rack;
        next.turn = rack.opponent();
        // The black is spotted first, then the incoming player's colour, or on an open table the reds.
        auto ejected = shot.objectBalls(Fact::Kind::Ejection);
        std::ranges::stable_sort(ejected, {}, [&](std::size_t ball) {
            const BallKind kind = rack.layout.labels[ball].kind;
            return std::pair(kind != BallKind::Black, kind != groups.of(rack, next.turn).value_or(BallKind::Red));
        });
        for (const std::size_t ball : ejected)
            pool::spotOnFoot(next, ball);

        verdict.ruling = {foul.statedAs(Code::Foul), {Code::HasFreeShot, next.turn}};
        if (next.layout.isUp(pool::cueBall))
            verdict.options = {{{Code::PlayAsTheyLie}, next, {{Code::ToPlay, next.turn}}}};
        Rack inHand = next;
        pool::giveBallInHand(inHand, Hand::Baulk);
        verdict.options.push_back({{Code::TakeInHand}, std::move(inHand), {{Code::BallInBaulk, next.turn}}});
        if (foul.reason == Code::WeakBreak) {
            Rack fresh = rackAgain(rack, next.turn);
            fresh.memory[Memo::FreeShot] = 1;
            verdict.options.push_back(
                {{Code::RackAndBreak}, std::move(fresh), {{Code::RackedAgain}, {Code::ToBreak, next.turn}}});
        }
    }
};

} // namespace

const Game &blackball()
{
    static const Blackball game;
    return game;
}

} // namespace baize::games
