#include "snooker_game.h"

#include "snooker_position.h"
#include "table/table_marks.h"

// The memory also holds the current `break`, the striker's run of `misses` with a full ball in sight, and their
// `misses_in_row` of any kind.
namespace baize::snooker {
namespace {

/// Rules on one stroke.
class StrokeJudge {
public:
    StrokeJudge(const Rack &rack, const Call &call, const ShotRecord &shot, SnookerGame::Variations variations)
        : m_rack(rack)
        , m_shot(shot)
        , m_variations(variations)
        , m_ballsOn(ballsOnIn(rack))
        , m_onColour(rack.recall(Memo::OnColour) != 0)
        , m_verdict{afterShot(rack, shot)}
    {
        if (m_onColour) {
            // A red, or no ball, nominated after a red leaves nothing on, and any stroke costs seven.
            const bool isNominated = contains(m_ballsOn, call.ball);
            m_ballsOn.assign(isNominated ? 1 : 0, call.ball.value_or(0));
        } else if (rack.recall(Memo::FreeBall) != 0 && call.ball && call.ball != white
                   && !contains(m_ballsOn, call.ball)) {
            m_freeBall = call.ball;
        }
        m_value = m_ballsOn.empty() ? blackValue : pointsOf(rack.layout, m_ballsOn.front());
    }

    Verdict judge() &&
    {
        const bool isOutOfTime = m_shot.first(Fact::Kind::OutOfTime, white).has_value();
        if (isOutOfTime)
            foul(Code::OutOfTime);
        else
            checkHit();
        checkPots();
        Rack &next = m_verdict.rack;
        next.memory.clear();
        const int scored = m_penalty > 0 ? 0 : score();
        returnColours();
        if (m_penalty == 0 && scored == 0 && m_freeBall && worth(next.layout, 1, blackValue).size() > 2
            && isSnookeringBall(next, *m_freeBall))
            foul(Code::SnookerBehindFreeBall);
        if (m_penalty == 0 && scored == 0 && m_onColour && !m_variations.allowsSnookerBehindColour
            && isSnookeringBall(next, m_ballsOn.front()))
            foul(Code::SnookerBehindColour);
        if (!next.layout.isUp(white) || (isOutOfTime && m_rack.hand == Hand::D))
            giveInHand(next);

        if (m_penalty > 0)
            penalise();
        else
            reward(scored);
        if (worth(m_rack.layout, 1, blackValue).size() == 1 && !m_onColour && (m_penalty > 0 || scored > 0))
            endFrame();
        return std::move(m_verdict);
    }

private:
    static void giveInHand(Rack &rack)
    {
        rack.hand = Hand::D;
        takeInHand(rack.layout, white, Hand::D);
    }

    [[nodiscard]] std::size_t striker() const { return m_rack.turn; }
    [[nodiscard]] std::size_t opponent() const { return m_rack.opponent(); }
    [[nodiscard]] bool isOn(std::size_t ball) const { return ball == m_freeBall || contains(m_ballsOn, ball); }

    /// Only the dearest foul counts. A ball that is jumped is named, but adds nothing to the penalty.
    void foul(Code reason, std::optional<std::size_t> ball = {}, std::optional<std::size_t> event = {})
    {
        const bool counts = ball && !isOn(*ball) && reason != Code::Jump;
        const int penalty = std::max({leastPenalty, m_value, counts ? pointsOf(m_rack.layout, *ball) : 0});
        if (penalty > m_penalty) {
            m_penalty = penalty;
            m_foul = {reason, ball ? std::vector{m_rack.layout.labels[*ball]} : std::vector<BallLabel>()};
            m_verdict.event = event;
        }
    }

    void checkHit()
    {
        if (m_ballsOn.empty())
            foul(Code::NotNominated);
        const auto touched = touching(m_rack.layout, white);
        const auto hits = m_shot.firstHits();
        for (const Fact &hit : hits) {
            if (contains(touched, hit.other) && hit.time < atTheStroke)
                foul(Code::Push, hit.other, hit.event);
        }
        if (const auto again = m_shot.first(Fact::Kind::DoubleHit, white))
            foul(Code::DoubleHit, {}, again->event);
        if (const auto jump = m_shot.first(Fact::Kind::Jump, white))
            foul(Code::Jump, jump->other, jump->event);
        const auto isTarget = [&](std::size_t ball) { return m_freeBall ? ball == m_freeBall : isOn(ball); };
        if (std::ranges::any_of(touched, isTarget))
            return;

        m_missed = std::ranges::none_of(hits, isTarget, &Fact::other);
        if (hits.empty())
            foul(Code::NoContact);
        for (const Fact &hit : hits) {
            if (m_missed || !isOn(hit.other))
                foul(m_missed ? Code::WrongBall : Code::WrongBallAtOnce, hit.other, hit.event);
        }
    }

    void checkPots()
    {
        for (const Fact &pot : m_shot.all(Fact::Kind::Pot)) {
            if (!isOn(pot.ball))
                foul(pot.ball == white ? Code::Scratch : Code::WrongPot, pot.ball, pot.event);
        }
        for (const Fact &ejection : m_shot.all(Fact::Kind::Ejection))
            foul(Code::OffTable, ejection.ball, ejection.event);
    }

    [[nodiscard]] int score() const
    {
        const int potted = static_cast<int>(m_shot.objectBalls(Fact::Kind::Pot).size());
        return m_value == 1 ? potted : std::min(potted, 1) * m_value;
    }

    void returnColours()
    {
        const bool staysDown = m_penalty == 0 && !m_onColour;
        auto colours = worth(m_rack.layout, 2, blackValue);
        std::erase_if(colours, [&](std::size_t ball) {
            return m_shot.after.isUp(ball) || (staysDown && contains(m_ballsOn, ball));
        });
        respot(m_verdict.rack.layout, colours);
    }

    void reward(int scored)
    {
        Rack &next = m_verdict.rack;
        if (scored == 0) {
            next.turn = m_rack.opponent();
            m_verdict.ruling = {{Code::NothingPotted}, {Code::ToPlay, opponent()}};
            return;
        }
        next.points.at(m_rack.turn) += scored;
        next.memory = {{Memo::OnColour, m_value == 1 ? 1 : 0}, {Memo::Break, m_rack.recall(Memo::Break) + scored}};
        m_verdict.event = m_shot.all(Fact::Kind::Pot).front().event;
        m_verdict.ruling
            = {{Code::PotsFor, striker(), m_rack.layout.labelsOf(m_shot.objectBalls(Fact::Kind::Pot)), {scored}}};
    }

    /// Whether failing to hit the ball on is no miss. `misses` is the run with a full ball in sight, this one included.
    [[nodiscard]] bool isExcused(int misses) const
    {
        if (misses <= 1 && (needsPenaltyPoints(m_rack) || needsPenaltyPoints(m_verdict.rack)))
            return true;
        return misses == 0 && isFairTryAtImpossibleHit(m_rack, m_shot);
    }

    void penalise()
    {
        Rack &next = m_verdict.rack;
        next.points.at(m_rack.opponent()) += m_penalty;
        const bool mayBeMiss = m_missed && m_rack.rules.has(missRule);
        const int misses = mayBeMiss && seesFullBall(m_rack) ? m_rack.recall(Memo::Misses) + 1 : 0;
        const bool isMiss = mayBeMiss && !isExcused(misses);
        m_verdict.isFoul = true;
        m_verdict.ruling
            = {m_foul->statedAs(isMiss ? Code::FoulAndMiss : Code::Foul), {Code::Penalty, opponent(), {}, {m_penalty}}};
        Rack again = next;
        next.turn = m_rack.opponent();
        if (misses >= 3) {
            next.winner = next.turn;
            m_verdict.ruling.push_back({Code::WinsByThirdMiss, opponent()});
            return;
        }

        const bool isFreeBall = isSnookered(next);
        next.memory[Memo::FreeBall] = isFreeBall ? 1 : 0;
        auto &options = m_verdict.options;
        options.push_back({{isFreeBall ? Code::TakeFreeBall : Code::PlayOn},
                           next,
                           {{isFreeBall ? Code::HasFreeBall : Code::PlaysOn, opponent()}}});
        options.push_back({{Code::MakePlayAgain, striker()}, std::move(again), {{Code::MustPlayAgain, striker()}}});
        if (isMiss)
            offerAfterMiss(misses);
    }

    void offerAfterMiss(int missesInSight)
    {
        const Rack &next = m_verdict.rack;
        const int inRow = m_rack.recall(Memo::MissesInRow) + 1;
        if (inRow != m_variations.mostMisses) {
            Rack restored = m_rack;
            restored.points = next.points;
            restored.memory.erase(Memo::Break); // the balls go back, but the foul has ended it
            restored.memory[Memo::Misses] = missesInSight;
            restored.memory[Memo::MissesInRow] = inRow;
            const Code warned = inRow + 1 == m_variations.mostMisses ? Code::WarnedOfLastMiss : Code::MustPlayAgain;
            const Code mustPlay = missesInSight == 2 ? Code::WarnedOfThirdMiss : warned;
            m_verdict.options.push_back(
                {{Code::Restore}, std::move(restored), {{Code::BallsReplaced}, {mustPlay, striker()}}});
        } else if (!needsPenaltyPoints(next)) {
            Rack inHand = next;
            inHand.memory.clear();
            inHand.hand = Hand::Anywhere;
            m_verdict.options.push_back(
                {{Code::TakeInHandAnywhere}, std::move(inHand), {{Code::BallInHand, opponent()}}});
        }
    }

    /// With only the black left, the first pot or foul ends the frame, unless it leaves the scores level.
    void endFrame()
    {
        Rack &next = m_verdict.rack;
        m_verdict.options.clear();
        if (next.points[0] != next.points[1]) {
            next.winner = next.points[0] > next.points[1] ? 0 : 1;
            const auto [low, high] = std::minmax(next.points[0], next.points[1]);
            m_verdict.ruling.push_back({Code::WinsFrame, *next.winner, {}, {high, low}});
            return;
        }
        next.memory.clear();
        next.layout.place(worth(m_rack.layout, 1, blackValue).front(),
                          colourSpot(next.layout.table.geometry(), blackValue));
        giveInHand(next);
        next.turn = (next.seed >> 8U) % 2; // the drawing of lots
        Rack passed = next;
        passed.turn = next.opponent();
        m_verdict.ruling.insert(m_verdict.ruling.end(), {{Code::BlackRespotted}, {Code::WinsToss, next.turn}});
        m_verdict.options = {{{Code::PlayFirst}, next, {{Code::PlaysAtBlack, next.turn}}},
                             {{Code::PlaySecond, passed.turn}, passed, {{Code::PlaysAtBlack, passed.turn}}}};
    }

    const Rack &m_rack;
    const ShotRecord &m_shot;
    SnookerGame::Variations m_variations;

    std::vector<std::size_t> m_ballsOn;
    bool m_onColour;
    std::optional<std::size_t> m_freeBall;
    int m_value = 0; ///< of the ball on
    bool m_missed = false;
    int m_penalty = 0;
    std::optional<Foul> m_foul;
    Verdict m_verdict;
};

} // namespace
} // namespace baize::snooker

namespace baize {

Rack SnookerGame::rackOn(const Layout &table, std::uint64_t seed, std::size_t breaker, Racking racking) const
{
    Rack rack{table, seed, breaker, breaker, true, Hand::D};
    Layout &layout = rack.layout;
    const BallSet balls = info().balls;
    std::vector<int> rows;
    std::size_t reds = 0;
    for (int row = 1; balls[1 + reds].kind == BallKind::Red; ++row) {
        rows.push_back(row);
        reds += static_cast<std::size_t>(row);
    }
    layout.add(balls.front(), Vec3::Zero());
    const Vec3 apex = colourSpot(layout.table.geometry(), 6) + Vec3(2 * table.preset->ball.radius + 0.001, 0, 0);
    addRack(layout, balls.subspan(1, reds), rows, apex, seed, racking);
    for (const BallLabel &colour : balls.subspan(1 + reds))
        layout.add(colour, colourSpot(layout.table.geometry(), colour.points));
    takeInHand(layout, snooker::white, Hand::D);
    return rack;
}

std::vector<std::size_t> SnookerGame::essentialBalls(const Rack &rack) const
{
    const auto &labels = rack.layout.labels;
    return {static_cast<std::size_t>(std::ranges::find(labels, BallKind::Black, &BallLabel::kind) - labels.begin())};
}

std::map<std::string_view, Rack> SnookerGame::possibleTargets(const Rack &rack) const
{
    Rack afterRed = rack;
    afterRed.memory[Memo::OnColour] = 1;
    return {{"colour", afterRed}};
}

Turn SnookerGame::turn(const Rack &rack) const
{
    using namespace snooker;
    Turn turn{white, ballsOnIn(rack)};
    if (rack.recall(Memo::OnColour) != 0) {
        turn.target = Statement{Code::OnColour};
        turn.callable = turn.ballsOn;
    } else if (!turn.ballsOn.empty()) {
        turn.target = Statement{.code = Code::OnBall, .balls = {rack.layout.labels[turn.ballsOn.front()]}};
    }
    if (rack.recall(Memo::FreeBall) != 0 && turn.target) {
        turn.target->code = Code::OnBallOrFreeBall;
        turn.callable = turn.ballsOn = worth(rack.layout, 1, blackValue);
    }
    turn.mustPlayAway = !touching(rack.layout, white).empty();

    if (rack.recall(Memo::Break) > 0)
        turn.notes.at(rack.turn) = {{.code = Code::BreakOf, .numbers = {rack.recall(Memo::Break)}}};
    const std::size_t trailer = rack.points[0] < rack.points[1] ? 0 : 1;
    if (const int snookers = snookersNeeded(rack, trailer); snookers > 0)
        turn.notes.at(trailer).push_back(
            {.code = snookers == 1 ? Code::NeedsSnooker : Code::NeedsSnookers, .numbers = {snookers}});
    if (const int lead = std::abs(rack.points[0] - rack.points[1]); lead > 0)
        turn.summary.push_back({.code = Code::LeadOf, .numbers = {lead}});
    turn.summary.push_back({.code = Code::PointsLeft, .numbers = {pointsLeft(rack, rack.turn)}});
    return turn;
}

Verdict SnookerGame::judge(const Rack &rack, const Call &call, const ShotRecord &shot, int) const
{
    return snooker::StrokeJudge(rack, call, shot, m_variations).judge();
}

} // namespace baize
