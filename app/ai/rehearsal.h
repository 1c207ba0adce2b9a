#pragma once

#include "core/error.h"
#include "skill.h"

#include <baize/physics/stroke_preview.h>

#include <atomic>

namespace baize::ai {

/// All that a player decides for one shot.
struct Plan {
    Vec3 place; ///< where the cue ball is struck from; this is where it lies unless it is in hand
    Strike strike;
    Call call = {};
    double raise = 0; ///< the elevation that is meant; the cue may need more to clear something
    int cushions = 0; ///< how many rebounds of the cue ball must be judged
};

/// Counts the cushions that the cue ball meets before its first ball or, with no pockets, before its second.
[[nodiscard]] int cushionsJudgedIn(const ShotRecord &shot);

/// Tries plans from one position, with the real simulator and the real rules, and counts the simulations.
/// A simulation throws a Failure when a model fails, or once the work is cancelled.
class Rehearsal {
public:
    /// Every argument but the rack must outlive the rehearsal.
    Rehearsal(const MatchSetup &setup, Rack rack, const Resolver &resolver, const std::atomic<bool> &isCancelled);

    [[nodiscard]] const Rack &rack() const { return m_rack; }
    [[nodiscard]] const Turn &turn() const { return m_turn; }
    [[nodiscard]] int simulations() const { return m_simulations; }

    /// Puts the cue ball at the plan's place, and raises the plan's cue as far as it must go.
    void address(Plan &plan);

    /// Stands the object balls as in another layout of the same balls.
    void reseat(const Layout &layout);

    /// Returns the plan as it comes out when a player of this skill tries it.
    [[nodiscard]] Plan slipped(Plan plan, const Skill &skill, Random &random) const;

    /// Returns the way in which the cue ball's first collision sends `ball` off. It is empty if the cue ball does not
    /// hit that ball first.
    [[nodiscard]] std::optional<Vec3> firstPush(const Plan &plan, std::size_t ball);

    /// Returns how far left of the aim the cue ball would be, in radians, after going this far on an empty cloth.
    [[nodiscard]] double bendAt(const Plan &plan, double distance);

    /// Returns how far left of the way that it is pushed `ball` would be, in radians, after going this far on an empty
    /// cloth. That is zero on a level cloth, and if the cue ball does not hit it first.
    [[nodiscard]] double driftOf(const Plan &plan, std::size_t ball, double distance);

    /// Whether a rolling ball keeps to a straight line.
    [[nodiscard]] bool isLevel() const { return !m_resolver.cloth.model || m_resolver.cloth.model->isLevel(); }

    /// Makes the next few plans quicker to play, if they have these strokes.
    void preview(std::span<const Stroke> strokes) const;

    /// Plays the plan's stroke. The result is empty if the balls take too long to settle.
    [[nodiscard]] std::optional<ShotRecord> play(const Plan &plan);

    /// The same, but the result is also empty, and far sooner, if the cue ball first hits a ball that is not on.
    [[nodiscard]] std::optional<ShotRecord> playIfOn(const Plan &plan);

    /// Has the rules judge a shot. In a game for one, a shot that fails counts as a loss, and the next shot is played
    /// from where the cue ball stops.
    [[nodiscard]] Verdict judge(const Call &call, const ShotRecord &record) const;

    /// Plays the stroke and has the rules judge it.
    [[nodiscard]] std::optional<Verdict> verdictOn(const Plan &plan);

    [[nodiscard]] bool isSuccess(const Verdict &verdict) const { return verdict.scoresFrom(m_rack); }
    /// Whether the plan succeeds when it is struck perfectly.
    [[nodiscard]] bool succeeds(const Plan &plan)
    {
        const auto verdict = verdictOn(plan);
        return verdict && isSuccess(*verdict);
    }

private:
    const Outcome &run(const Plan &plan, const RunOptions &options);
    [[nodiscard]] std::optional<ShotRecord> playOut(const Plan &plan, RunOptions options);
    /// From where a lone ball sets out to where it is after going `distance`, or to where it stops short of that.
    [[nodiscard]] Vec3 wayAlone(Ball ball, const std::optional<Stroke> &stroke, double distance);

    const MatchSetup &m_setup;
    const Resolver &m_resolver;
    const std::atomic<bool> &m_isCancelled;
    Rack m_rack;
    Turn m_turn;
    Shot m_shot;
    const StrokePreview *m_preview = StrokePreview::of(m_resolver);
    Simulator m_simulator;
    BallState m_pushed; ///< the ball of the last firstPush()
    int m_simulations = 0;
};

} // namespace baize::ai
