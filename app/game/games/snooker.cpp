#include "game/angles.h"
#include "game/ball_names.h"
#include "game/game.h"
#include "game/sight.h"
#include "game/table_marks.h"

#include <fmt/format.h>

// Follows the WPBSA's rules. The memory holds `on_colour` after a red, `free_ball`, the current `break`, and the
// striker's run of `misses` with a full ball in sight.
namespace baize::games {
namespace {

constexpr std::size_t white = 0;
constexpr int blackValue = 7;

int valueOf(const Layout &layout, std::size_t ball)
{
    return snookerValueOf(layout.ids[ball]);
}

std::vector<std::size_t> worth(const Layout &layout, int least, int most)
{
    return ballsUp(layout, [&](const auto &id) { return snookerValueOf(id) >= least && snookerValueOf(id) <= most; });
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

/// Whether `test(point, ball, blockers)` holds for some ball on, from the cue ball or, in hand, anywhere in the D.
template <class Test> bool anyBallOn(const Rack &rack, const Test &test)
{
    const auto ballsOn = ballsOnIn(rack);
    auto blockers = worth(rack.layout, 1, blackValue);
    std::erase_if(blockers, [&](std::size_t ball) { return contains(ballsOn, ball); });
    std::vector<Vec3> points{rack.layout.position(white)};
    const TableGeometry &table = rack.layout.table.geometry();
    for (int ring = 0; rack.hand == Hand::D && ring <= 8; ++ring) {
        for (int angle = 90; angle <= 270; angle += 5) {
            const Vec3 point = baulkSpot(table) + radiusOfD(table) * ring / 8 * headingOf(angle * degree);
            if (rack.layout.hasRoom(white, point))
                points.push_back(point);
        }
    }
    return std::ranges::any_of(points, [&](const Vec3 &point) {
        return std::ranges::any_of(ballsOn, [&](std::size_t ball) { return test(point, ball, blockers); });
    });
}

/// Balls that are not on hide an edge of every ball on. With `by`, that ball alone is enough.
bool isSnookered(const Rack &rack, std::optional<std::size_t> by = {})
{
    return !anyBallOn(rack, [&](const Vec3 &point, std::size_t ball, const std::vector<std::size_t> &all) {
        const std::vector<std::size_t> blockers = by ? std::vector{*by} : all;
        return std::ranges::all_of(std::array{-1.0, 0.0, 1.0}, [&](double offset) {
            return canHit(rack.layout, white, point, ball, offset, blockers);
        });
    });
}

bool seesFullBall(Rack rack)
{
    rack.hand = Hand::None;
    return anyBallOn(rack, [&](const Vec3 &point, std::size_t ball, const auto &blockers) {
        return canHit(rack.layout, white, point, ball, 0, blockers);
    });
}

bool needsPenaltyPoints(const Rack &rack)
{
    int remaining = rack.recall("on_colour") != 0 ? blackValue : 0;
    for (const std::size_t ball : worth(rack.layout, 1, blackValue))
        remaining += valueOf(rack.layout, ball) == 1 ? 1 + blackValue : valueOf(rack.layout, ball);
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
    std::ranges::sort(colours, std::greater(), [&](std::size_t ball) { return valueOf(layout, ball); });
    for (const std::size_t ball : colours)
        takes(ball, valueOf(layout, ball));
    for (const std::size_t ball : colours) {
        for (int value = blackValue; value >= 2 && !layout.isUp(ball); --value)
            takes(ball, value);
        if (!layout.isUp(ball))
            spot(layout, ball, colourSpot(layout.table.geometry(), valueOf(layout, ball)), margin);
    }
}

/// The ruling on one stroke.
class Ruling {
public:
    Ruling(const Rack &rack, const Call &call, const ShotRecord &shot, const Players &players)
        : m_rack(rack)
        , m_shot(shot)
        , m_players(players)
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
        m_value = m_ballsOn.empty() ? blackValue : valueOf(rack.layout, m_ballsOn.front());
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
            && isSnookered(next, m_freeBall))
            foul("the cue ball was left snookered behind the free ball", std::nullopt, std::nullopt);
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

    [[nodiscard]] const std::string &striker() const { return m_players.names.at(m_rack.turn); }
    [[nodiscard]] const std::string &opponent() const { return m_players.names.at(m_rack.opponent()); }
    [[nodiscard]] bool isOn(std::size_t ball) const { return ball == m_freeBall || contains(m_ballsOn, ball); }
    [[nodiscard]] std::string name(std::size_t ball) const { return describe(m_rack.layout, ball); }

    /// Only the dearest foul counts.
    void foul(std::string reason, std::optional<std::size_t> involved, std::optional<std::size_t> event)
    {
        const int penalty
            = std::max({4, m_value, involved && !isOn(*involved) ? valueOf(m_rack.layout, *involved) : 0});
        if (penalty > m_penalty) {
            m_penalty = penalty;
            m_reason = std::move(reason);
            m_verdict.event = event;
        }
    }

    void checkHit()
    {
        if (m_ballsOn.empty())
            foul("a colour must be nominated after a red", std::nullopt, std::nullopt);
        const auto touched = touching(m_rack.layout, white);
        const auto hits = m_shot.firstHits();
        for (const Fact &hit : hits) {
            if (contains(touched, hit.other) && hit.time < 20 * sameInstant)
                foul(fmt::format("a push, since {} was touching and it moved", name(hit.other)), hit.other, hit.event);
        }
        if (const auto jump = m_shot.first(Fact::Kind::Jump, white))
            foul("the cue ball jumped over " + name(jump->other), std::nullopt, jump->event);
        const auto isTarget = [&](std::size_t ball) { return m_freeBall ? ball == m_freeBall : isOn(ball); };
        if (std::ranges::any_of(touched, isTarget))
            return;

        m_missed = std::ranges::none_of(hits, isTarget, &Fact::other);
        if (hits.empty())
            foul("no ball was hit", std::nullopt, std::nullopt);
        for (const Fact &hit : hits) {
            if (m_missed || !isOn(hit.other))
                foul(name(hit.other) + (m_missed ? " was hit first" : " was hit at the same instant"), hit.other,
                     hit.event);
        }
    }

    void checkPots()
    {
        for (const Fact &pot : m_shot.all(Fact::Kind::Pot)) {
            if (!isOn(pot.ball))
                foul(name(pot.ball) + " was potted", pot.ball, pot.event);
        }
        for (const Fact &ejection : m_shot.all(Fact::Kind::Ejection))
            foul(name(ejection.ball) + " left the table", ejection.ball, ejection.event);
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
            m_verdict.ruling = fmt::format("Nothing potted. {} to play.", opponent());
            return;
        }
        next.points.at(m_rack.turn) += scored;
        next.memory = {{"on_colour", m_value == 1 ? 1 : 0}, {"break", m_rack.recall("break") + scored}};
        m_verdict.event = m_shot.all(Fact::Kind::Pot).front().event;
        m_verdict.ruling = fmt::format("{} pots {} for {}.", striker(),
                                       describe(m_rack.layout, m_shot.objectBalls(Fact::Kind::Pot)), scored);
    }

    void penalise()
    {
        Rack &next = m_verdict.rack;
        next.points.at(m_rack.opponent()) += m_penalty;
        const int misses = m_missed && seesFullBall(m_rack) ? m_rack.recall("misses") + 1 : 0;
        const bool isMiss = m_missed && (misses > 1 || !(needsPenaltyPoints(m_rack) || needsPenaltyPoints(next)));
        m_verdict.isFoul = true;
        m_verdict.ruling
            = fmt::format("Foul{}: {}. {} to {}.", isMiss ? " and a miss" : "", m_reason, m_penalty, opponent());
        const Rack again = next;
        next.turn = m_rack.opponent();
        if (misses >= 3) {
            next.winner = next.turn;
            m_verdict.ruling += fmt::format(" A third miss with a full ball in sight gives {} the frame.", opponent());
            return;
        }

        const bool isFreeBall = isSnookered(next);
        next.memory["free_ball"] = isFreeBall ? 1 : 0;
        auto &options = m_verdict.options;
        options = {{isFreeBall ? "Play on, with a free ball" : "Play on", next,
                    opponent() + (isFreeBall ? " has a free ball: any ball may be nominated." : " plays on.")},
                   {fmt::format("Make {} play from here", striker()), again, striker() + " must play again."}};
        if (isMiss) {
            Rack restored = m_rack;
            restored.points = next.points;
            restored.memory["misses"] = misses;
            options.push_back({"Put the balls back for another try", std::move(restored),
                               fmt::format("The balls are replaced. {} must play again{}.", striker(),
                                           misses == 2 ? ", and is warned: a third miss loses the frame" : "")});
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
            m_verdict.ruling += fmt::format(" {} wins the frame, {}–{}.", m_players.names.at(*next.winner), high, low);
            return;
        }
        next.memory.clear();
        next.layout.place(worth(m_rack.layout, 1, blackValue).front(),
                          colourSpot(next.layout.table.geometry(), blackValue));
        giveInHand(next);
        next.turn = (next.seed >> 8U) % 2; // the drawing of lots
        Rack passed = next;
        passed.turn = next.opponent();
        const auto plays
            = [&](const Rack &rack) { return m_players.names.at(rack.turn) + " plays at the re-spotted black."; };
        m_verdict.ruling += fmt::format(" The scores are level, so the black is re-spotted. {} wins the toss.",
                                        m_players.names.at(next.turn));
        m_verdict.options
            = {{"Play first", next, plays(next)},
               {fmt::format("Let {} play first", m_players.names.at(passed.turn)), passed, plays(passed)}};
    }

    const Rack &m_rack;
    const ShotRecord &m_shot;
    const Players &m_players;
    std::vector<std::size_t> m_ballsOn;
    bool m_onColour;
    std::optional<std::size_t> m_freeBall;
    int m_value = 0; ///< of the ball on
    bool m_missed = false;
    int m_penalty = 0;
    std::string m_reason;
    Verdict m_verdict;
};

class Snooker final : public Game {
public:
    [[nodiscard]] Info info() const override
    {
        return {"snooker",
                "Snooker",
                "A red, then a colour; then the colours in order. Most points wins.",
                TableKind::Snooker,
                "frame",
                1,
                3};
    }

    [[nodiscard]] Rack rackUp(const TablePreset &table, std::uint64_t seed, std::size_t breaker) const override
    {
        Rack rack{emptyLayout(table), seed, breaker, breaker, true, Hand::D};
        Layout &layout = rack.layout;
        layout.add("cue", Vec3::Zero());
        std::vector<std::string> reds;
        for (int red = 1; red <= 15; ++red)
            reds.push_back(fmt::format("red{}", red));
        const Vec3 apex = colourSpot(layout.table.geometry(), 6) + Vec3(2 * table.ball.radius + 0.001, 0, 0);
        addRack(layout, reds, std::array{1, 2, 3, 4, 5}, apex, seed);
        for (int value = 2; value <= blackValue; ++value)
            layout.add(std::string(snookerColour(value)), colourSpot(layout.table.geometry(), value));
        takeInHand(layout, white, Hand::D);
        return rack;
    }

    [[nodiscard]] Turn turn(const Rack &rack) const override
    {
        Turn turn{white, ballsOnIn(rack)};
        if (rack.recall("on_colour") != 0) {
            turn.aim = "A colour";
            turn.callable = turn.ballsOn;
        } else if (!turn.ballsOn.empty()) {
            turn.aim = capitalised(describe(rack.layout, turn.ballsOn.front()));
        }
        if (rack.recall("free_ball") != 0) {
            turn.aim += ", or a free ball";
            turn.callable = turn.ballsOn = worth(rack.layout, 1, blackValue);
        }
        if (!touching(rack.layout, white).empty())
            turn.aim += " (touching ball: play away)";
        if (rack.recall("break") > 0)
            turn.notes.at(rack.turn) = fmt::format("Break of {}", rack.recall("break"));
        return turn;
    }

    [[nodiscard]] Verdict judge(const Rack &rack, const Call &call, const ShotRecord &shot,
                                const Players &players) const override
    {
        return Ruling(rack, call, shot, players).judge();
    }
};

} // namespace

const Game &snooker()
{
    static const Snooker game;
    return game;
}

} // namespace baize::games
