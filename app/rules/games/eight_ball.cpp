#include "rules/games/families/groups.h"
#include "rules/games/families/pool.h"

namespace baize::games {
namespace {

constexpr HouseRule barRules{.key = "bar_8_ball",
                             .label = PHRASE("HouseRules", "Rules"),
                             .choices = {PHRASE("HouseRules", "Official (WPA)"), PHRASE("HouseRules", "Bar")},
                             .notes = {PHRASE("HouseRules", "Every shot is called."),
                                       PHRASE("HouseRules", "No calls, and the 8 on the break wins.")},
                             .departure = PHRASE("HouseRules", "Bar rules")};

class EightBall final : public Game {
public:
    [[nodiscard]] Info info() const override
    {
        return {.id = "8-ball",
                .title = PHRASE("Games", "8-ball"),
                .summary = PHRASE("Games", "Pot your solids or stripes, then the 8."),
                .rules = PHRASE(
                    "Games",
                    "The table is open until a called ball drops; that makes its group yours. Hit your own group "
                    "first, call each ball and pocket, and win by potting the 8 last. The 8 loses if it drops early, "
                    "on a foul or in another pocket. A scratch, a wrong first hit, or no rail or pot after the hit "
                    "gives ball in hand. Under bar rules nothing is called, and the 8 on the break wins. It follows "
                    "the WPA's Rules of Play."),
                .table = TableKind::Pool,
                .balls = poolBalls(15),
                .scoring = Scoring::Racks,
                .usualRace = 3,
                .rank = 1,
                .houseRules = {&barRules, 1}};
    }

    [[nodiscard]] Rack rackOn(const Layout &table, std::uint64_t seed, std::size_t breaker,
                              Racking racking) const override
    {
        std::vector<BallLabel> order(info().balls.begin() + 1, info().balls.end());
        shuffle(order, seed);
        // The 8 goes in the middle of the third row, and the rear corners come from different groups.
        std::swap(order[4], *std::ranges::find(order, BallKind::Eight, &BallLabel::kind));
        const BallKind other = order[10].kind == BallKind::Solid ? BallKind::Stripe : BallKind::Solid;
        if (order[14].kind != other)
            std::swap(order[14], *std::ranges::find(order, other, &BallLabel::kind));
        return pool::rackUp(table, order, std::array{1, 2, 3, 4, 5}, pool::OnSpot::HeadBall, seed, breaker, racking);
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
        return groups.eachGiven(rack, {"solids", "stripes"});
    }

    [[nodiscard]] Turn turn(const Rack &rack) const override
    {
        const auto own = groups.of(rack, rack.turn);
        Turn turn{pool::cueBall, groups.left(rack, own)};
        if (!own) {
            if (rack.isBreak || groups.left(rack, BallKind::Solid).empty()
                || groups.left(rack, BallKind::Stripe).empty())
                turn.ballsOn.push_back(groups.lastBall(rack));
            turn.target = Statement{rack.isBreak ? Code::OnBreak : Code::OnOpenTable};
        } else if (turn.ballsOn.empty()) {
            turn.ballsOn = {groups.lastBall(rack)};
            turn.target = Statement{.code = Code::OnBall, .balls = rack.layout.labelsOf(turn.ballsOn)};
        } else {
            turn.target = Statement{own == BallKind::Solid ? Code::OnSolids : Code::OnStripes};
        }
        groups.noteBallsLeft(rack, {Code::SolidsLeft, Code::StripesLeft, Code::EightLeft}, turn);
        if (!rack.isBreak && !rack.rules.has(barRules)) {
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
        const bool isBar = rack.rules.has(barRules);
        const std::size_t eight = groups.lastBall(rack);
        std::vector<std::size_t> ballsOn = turn(rack).ballsOn;
        const auto own = groups.of(rack, rack.turn);
        if (!own && !isBar && call.ball && call.ball != eight && !call.declared)
            std::erase(ballsOn, eight);
        const bool isOnEight = contains(ballsOn, eight);
        auto foul = pool::standardFoul(rack, shot);
        if (!foul)
            foul = pool::contactFoul(rack, shot, ballsOn, wrongBallFor(own, isOnEight));
        const auto made = potThatCounts(rack, call, shot, ballsOn);

        Verdict verdict{afterShot(rack, shot), {}, foul.has_value(), foul ? foul->event : std::nullopt};
        if (!shot.after.isUp(eight)) {
            const auto potted = shot.first(Fact::Kind::Pot, eight);
            const bool wins = !foul && isOnEight && (isBar || (made && made->ball == eight));
            const std::size_t winner = wins ? rack.turn : rack.opponent();
            const Code won = isBar ? Code::WinsOnBall : Code::WinsOnEight;
            const Code code = wins ? won : whyLost(potted.has_value(), foul.has_value(), isOnEight);
            verdict.rack.winner = winner;
            verdict.event = potted ? potted->event : verdict.event;
            verdict.ruling
                = {foul ? foul->statedAs(code, winner) : Statement{code, winner, {rack.layout.labels[eight]}}};
        } else if (foul) {
            verdict.rack.turn = rack.opponent();
            pool::giveBallInHand(verdict.rack, Hand::Anywhere);
            verdict.ruling = {foul->statedAs(Code::Foul), {Code::BallInHand, rack.opponent()}};
        } else if (made) {
            const BallLabel &ball = rack.layout.labels[made->ball];
            verdict.event = made->event;
            groups.give(verdict.rack, rack.turn, ball.kind);
            verdict.ruling = {{codeForPot(ball, !own, isBar), rack.turn, {ball}}};
        } else {
            verdict.rack.turn = rack.opponent();
            verdict.ruling = {pool::whyTurnEnds(rack, isBar ? Call() : call, shot), {Code::ToPlay, rack.opponent()}};
            if (Code &why = verdict.ruling.front().code; isBar && why == Code::NotCalledBall)
                why = Code::NotOwnBall;
        }
        return verdict;
    }

private:
    static constexpr Groups groups{BallKind::Solid, BallKind::Stripe, BallKind::Eight};

    /// The called one, or under bar rules the first of any ball on.
    static std::optional<Fact> potThatCounts(const Rack &rack, const Call &call, const ShotRecord &shot,
                                             std::span<const std::size_t> ballsOn)
    {
        if (!rack.rules.has(barRules))
            return contains(ballsOn, call.ball) ? pool::calledPot(call, shot) : std::nullopt;
        const auto pots = shot.all(Fact::Kind::Pot);
        const auto first = std::ranges::find_if(pots, [&](const Fact &pot) { return contains(ballsOn, pot.ball); });
        return first == pots.end() ? std::nullopt : std::optional(*first);
    }

    static Code codeForPot(const BallLabel &ball, bool takesGroup, bool isBar)
    {
        if (!takesGroup)
            return isBar ? Code::PotsAndPlaysOn : Code::PotsCalled;
        if (ball.kind == BallKind::Solid)
            return isBar ? Code::PotsAndTakesSolids : Code::TakesSolids;
        return isBar ? Code::PotsAndTakesStripes : Code::TakesStripes;
    }

    static Code wrongBallFor(std::optional<BallKind> own, bool isOnEight)
    {
        if (!own)
            return Code::WrongBallNotEither;
        if (isOnEight)
            return Code::WrongBallNotThat;
        return own == BallKind::Solid ? Code::WrongBallNotSolid : Code::WrongBallNotStripe;
    }

    static Code whyLost(bool isPotted, bool isFoul, bool isOnEight)
    {
        if (!isPotted)
            return Code::WinsByEightOffTable;
        if (!isOnEight)
            return Code::WinsByEarlyEight;
        return isFoul ? Code::WinsByFoulOnEight : Code::WinsByUncalledEight;
    }

    [[nodiscard]] Verdict judgeBreak(const Rack &rack, const ShotRecord &shot) const
    {
        const auto foul = pool::standardFoul(rack, shot);
        const auto potted = shot.objectBalls(Fact::Kind::Pot);
        const bool isEightDown = contains(potted, groups.lastBall(rack));
        const bool isOpen = pool::isOpenBreak(shot);

        Verdict verdict{afterShot(rack, shot), {}, foul.has_value(), foul ? foul->event : std::nullopt};
        Rack &next = verdict.rack;
        if (isEightDown && rack.rules.has(barRules)) {
            next.winner = foul ? rack.opponent() : rack.turn;
            verdict.ruling = {foul ? foul->statedAs(Code::WinsByFoulOnEight, rack.opponent())
                                   : Statement{Code::WinsOnBreak, rack.turn}};
            return verdict;
        }
        pool::spotOnFoot(next, groups.lastBall(rack));
        next.turn = foul || potted.empty() ? rack.opponent() : rack.turn;
        if (!foul && isOpen && !isEightDown) {
            if (potted.empty())
                verdict.ruling = {{Code::DryBreak}, {Code::ToPlayOpenTable, next.turn}};
            else
                verdict.ruling = {{Code::PotsOnBreak, rack.turn, rack.layout.labelsOf(potted)}};
            return verdict;
        }

        const auto breakAgain = [&](Code choice, std::size_t player) {
            verdict.options.push_back(
                {{choice, player}, rackAgain(rack, player), {{Code::RackedAgain}, {Code::ToBreak, player}}});
        };
        if (next.layout.isUp(pool::cueBall) && !(foul && isEightDown)) {
            verdict.options.push_back(
                {{isEightDown ? Code::SpotEight : Code::PlayAsTheyLie}, next, {{Code::PlaysOnOpenTable, next.turn}}});
        }
        if (foul)
            pool::offerKitchen(verdict, turn(next).ballsOn);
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
};

} // namespace

const Game &eight_ball()
{
    static const EightBall game;
    return game;
}

} // namespace baize::games
