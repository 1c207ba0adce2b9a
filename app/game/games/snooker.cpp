#include "game/angles.h"
#include "game/game.h"
#include "game/passage.h"
#include "game/sight.h"
#include "game/table_marks.h"

// Follows the WPBSA's rules. The memory holds `on_colour` after a red, `free_ball`, the current `break`, and the
// striker's run of `misses` with a full ball in sight.
namespace baize::games {
namespace {

constexpr std::size_t white = 0;
constexpr int blackValue = 7;

int pointsOf(const Layout &layout, std::size_t ball)
{
    return layout.labels[ball].points;
}

std::vector<std::size_t> worth(const Layout &layout, int least, int most)
{
    return layout.ballsUp([&](const BallLabel &ball) { return ball.points >= least && ball.points <= most; });
}

std::vector<std::size_t> ballsOnIn(const Rack &rack)
{
    if (rack.recall("on_colour") != 0)
        return worth(rack.layout, 2, blackValue);
    for (int value = 1; value <= blackValue; ++value) {
        if (auto balls = worth(rack.layout, value, value); !balls.empty())
            return balls;
    }
    return {};
}

/// With a free ball, any ball could be nominated.
std::vector<std::size_t> couldBeOnIn(const Rack &rack)
{
    return rack.recall("free_ball") != 0 ? worth(rack.layout, 1, blackValue) : ballsOnIn(rack);
}

std::vector<std::size_t> allBut(const Layout &layout, std::span<const std::size_t> ballsOn)
{
    auto others = worth(layout, 1, blackValue);
    std::erase_if(others, [&](std::size_t ball) { return contains(ballsOn, ball); });
    return others;
}

/// Where the cue ball is or, in hand, points all over the D.
std::vector<Vec3> startsIn(const Rack &rack)
{
    std::vector<Vec3> points{rack.layout.position(white)};
    const TableGeometry &table = rack.layout.table.geometry();
    for (int ring = 0; rack.hand == Hand::D && ring <= 8; ++ring) {
        for (int angle = 90; angle <= 270; angle += 5) {
            const Vec3 point = baulkSpot(table) + radiusOfD(table) * ring / 8 * headingOf(angle * degree);
            if (rack.layout.hasRoom(white, point))
                points.push_back(point);
        }
    }
    return points;
}

bool seesBothEdges(const Layout &layout, const Vec3 &from, std::size_t ball, std::span<const std::size_t> blockers)
{
    return std::ranges::all_of(std::array{-1.0, 0.0, 1.0},
                               [&](double offset) { return canHit(layout, white, from, ball, offset, blockers); });
}

/// Balls that are not on hide an edge of every ball on. A cushion never snookers.
bool isSnookered(const Rack &rack)
{
    const auto ballsOn = ballsOnIn(rack);
    const auto blockers = allBut(rack.layout, ballsOn);
    return std::ranges::none_of(startsIn(rack), [&](const Vec3 &from) {
        return std::ranges::any_of(ballsOn,
                                   [&](std::size_t ball) { return seesBothEdges(rack.layout, from, ball, blockers); });
    });
}

/// Of the balls that hide a ball on, the snookering ball is the one nearest the cue ball, or any that is as near.
/// There is none if different balls hide different reds.
bool isSnookeringBall(const Rack &rack, std::size_t suspect)
{
    const Layout &layout = rack.layout;
    const Vec3 &from = layout.position(white);
    const auto rangeOf = [&](std::size_t ball) { return (layout.position(ball) - from).norm(); };
    const auto ballsOn = ballsOnIn(rack);
    auto nearer = allBut(layout, ballsOn);
    std::erase_if(nearer, [&](std::size_t ball) { return rangeOf(ball) > rangeOf(suspect) - frozenWithin; });
    return std::ranges::all_of(ballsOn, [&](std::size_t ball) {
        return !seesBothEdges(layout, from, ball, std::array{suspect}) && seesBothEdges(layout, from, ball, nearer);
    });
}

/// The rule asks for a clear path in a straight line, so here a cushion or a jaw is in the way as much as a ball.
bool seesFullBall(const Rack &rack)
{
    const Layout &layout = rack.layout;
    const auto ballsOn = couldBeOnIn(rack);
    const auto blockers = allBut(layout, ballsOn);
    return std::ranges::any_of(ballsOn, [&](std::size_t ball) {
        return canHit(layout, white, layout.position(white), ball, 0, blockers) && staysOnCloth(layout, white, ball);
    });
}

/// No path leads to a ball on, and the stroke had the pace to reach one but for the balls in the way.
bool isFairTryAtImpossibleHit(const Rack &rack, const ShotRecord &shot)
{
    const Layout &layout = rack.layout;
    const auto ballsOn = couldBeOnIn(rack);
    const auto isInRange = [&](std::size_t ball) {
        const double touching = layout.balls[white].params.radius + layout.balls[ball].params.radius;
        return (layout.position(ball) - layout.position(white)).norm() - touching <= shot.strength;
    };
    return std::ranges::any_of(ballsOn, isInRange)
           && isWalledOff(layout, white, startsIn(rack), ballsOn, allBut(layout, ballsOn));
}

bool needsPenaltyPoints(const Rack &rack)
{
    int remaining = rack.recall("on_colour") != 0 ? blackValue : 0;
    for (const std::size_t ball : worth(rack.layout, 1, blackValue))
        remaining += pointsOf(rack.layout, ball) == 1 ? 1 + blackValue : pointsOf(rack.layout, ball);
    return std::abs(rack.points[0] - rack.points[1]) > remaining;
}

void respot(Layout &layout, std::vector<std::size_t> colours)
{
    constexpr double margin = 2 * frozenWithin;

    const auto takes = [&](std::size_t ball, int value) {
        const Vec3 point = colourSpot(layout.table.geometry(), value);
        const bool isFree = layout.hasRoom(ball, point, margin);
        if (isFree)
            layout.place(ball, point);
        return isFree;
    };
    std::ranges::sort(colours, std::greater(), [&](std::size_t ball) { return pointsOf(layout, ball); });
    for (const std::size_t ball : colours)
        takes(ball, pointsOf(layout, ball));
    for (const std::size_t ball : colours) {
        for (int value = blackValue; value >= 2 && !layout.isUp(ball); --value)
            takes(ball, value);
        if (!layout.isUp(ball))
            spot(layout, ball, colourSpot(layout.table.geometry(), pointsOf(layout, ball)), margin);
    }
}

/// Rules on one stroke.
class StrokeJudge {
public:
    StrokeJudge(const Rack &rack, const Call &call, const ShotRecord &shot)
        : m_rack(rack)
        , m_shot(shot)

        , m_ballsOn(ballsOnIn(rack))
        , m_onColour(rack.recall("on_colour") != 0)
        , m_verdict{afterShot(rack, shot)}
    {
        if (m_onColour) {
            // A red, or no ball, nominated after a red leaves nothing on, and any stroke costs seven.
            const bool isNominated = contains(m_ballsOn, call.ball);
            m_ballsOn.assign(isNominated ? 1 : 0, call.ball.value_or(0));
        } else if (rack.recall("free_ball") != 0 && call.ball && call.ball != white
                   && !contains(m_ballsOn, call.ball)) {
            m_freeBall = call.ball;
        }
        m_value = m_ballsOn.empty() ? blackValue : pointsOf(rack.layout, m_ballsOn.front());
    }

    Verdict judge()
    {
        checkHit();
        checkPots();
        Rack &next = m_verdict.rack;
        next.memory.clear();
        const int scored = m_penalty > 0 ? 0 : score();
        returnColours();
        if (m_penalty == 0 && scored == 0 && m_freeBall && worth(next.layout, 1, blackValue).size() > 2
            && isSnookeringBall(next, *m_freeBall))
            foul(Code::SnookerBehindFreeBall);
        if (!next.layout.isUp(white))
            giveInHand(next);

        if (m_penalty > 0)
            penalise();
        else
            reward(scored);
        if (worth(m_rack.layout, 1, blackValue).size() == 1 && !m_onColour && (m_penalty > 0 || scored > 0))
            endFrame();
        return m_verdict;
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
        const int penalty = std::max({4, m_value, counts ? pointsOf(m_rack.layout, *ball) : 0});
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
            if (contains(touched, hit.other) && hit.time < 20 * sameInstant)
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
        next.memory = {{"on_colour", m_value == 1 ? 1 : 0}, {"break", m_rack.recall("break") + scored}};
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
        const int misses = m_missed && seesFullBall(m_rack) ? m_rack.recall("misses") + 1 : 0;
        const bool isMiss = m_missed && !isExcused(misses);
        m_verdict.isFoul = true;
        m_verdict.ruling
            = {m_foul->statedAs(isMiss ? Code::FoulAndMiss : Code::Foul), {Code::Penalty, opponent(), {}, {m_penalty}}};
        const Rack again = next;
        next.turn = m_rack.opponent();
        if (misses >= 3) {
            next.winner = next.turn;
            m_verdict.ruling.push_back({Code::WinsByThirdMiss, opponent()});
            return;
        }

        const bool isFreeBall = isSnookered(next);
        next.memory["free_ball"] = isFreeBall ? 1 : 0;
        auto &options = m_verdict.options;
        options = {{{isFreeBall ? Code::TakeFreeBall : Code::PlayOn},
                    next,
                    {{isFreeBall ? Code::HasFreeBall : Code::PlaysOn, opponent()}}},
                   {{Code::MakePlayAgain, striker()}, again, {{Code::MustPlayAgain, striker()}}}};
        if (isMiss) {
            Rack restored = m_rack;
            restored.points = next.points;
            restored.memory["misses"] = misses;
            const Code mustPlay = misses == 2 ? Code::WarnedOfThirdMiss : Code::MustPlayAgain;
            options.push_back({{Code::Restore}, std::move(restored), {{Code::BallsReplaced}, {mustPlay, striker()}}});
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

    std::vector<std::size_t> m_ballsOn;
    bool m_onColour;
    std::optional<std::size_t> m_freeBall;
    int m_value = 0; ///< of the ball on
    bool m_missed = false;
    int m_penalty = 0;
    std::optional<Foul> m_foul;
    Verdict m_verdict;
};

class Snooker final : public Game {
public:
    [[nodiscard]] Info info() const override
    {
        return {.id = "snooker",
                .title = PHRASE("Games", "Snooker"),
                .summary = PHRASE("Games", "A red, then a colour; then the colours in order. Most points wins."),
                .table = TableKind::Snooker,
                .balls = snookerBalls(),
                .scoring = Scoring::Frames,
                .usualRace = 1,
                .rank = 3};
    }

    [[nodiscard]] Rack rackUp(const TablePreset &table, std::uint64_t seed, std::size_t breaker) const override
    {
        Rack rack{emptyLayout(table), seed, breaker, breaker, true, Hand::D};
        Layout &layout = rack.layout;
        const BallSet balls = info().balls;
        constexpr std::size_t reds = 15;
        layout.add(balls.front(), Vec3::Zero());
        const Vec3 apex = colourSpot(layout.table.geometry(), 6) + Vec3(2 * table.ball.radius + 0.001, 0, 0);
        addRack(layout, balls.subspan(1, reds), std::array{1, 2, 3, 4, 5}, apex, seed);
        for (const BallLabel &colour : balls.subspan(1 + reds))
            layout.add(colour, colourSpot(layout.table.geometry(), colour.points));
        takeInHand(layout, white, Hand::D);
        return rack;
    }

    [[nodiscard]] BreakStyle breakStyle(const Rack &) const override { return BreakStyle::Soft; }

    [[nodiscard]] Turn turn(const Rack &rack) const override
    {
        Turn turn{white, ballsOnIn(rack)};
        if (rack.recall("on_colour") != 0) {
            turn.target = Statement{Code::OnColour};
            turn.callable = turn.ballsOn;
        } else if (!turn.ballsOn.empty()) {
            turn.target = Statement{.code = Code::OnBall, .balls = {rack.layout.labels[turn.ballsOn.front()]}};
        }
        if (rack.recall("free_ball") != 0 && turn.target) {
            turn.target->code = Code::OnBallOrFreeBall;
            turn.callable = turn.ballsOn = worth(rack.layout, 1, blackValue);
        }
        turn.mustPlayAway = !touching(rack.layout, white).empty();
        if (rack.recall("break") > 0)
            turn.notes.at(rack.turn) = Statement{.code = Code::BreakOf, .numbers = {rack.recall("break")}};
        return turn;
    }

    [[nodiscard]] Verdict judge(const Rack &rack, const Call &call, const ShotRecord &shot, int) const override
    {
        return StrokeJudge(rack, call, shot).judge();
    }
};

} // namespace

const Game &snooker()
{
    static const Snooker game;
    return game;
}

} // namespace baize::games
