#include "common/hertz.h"
#include "hit.h"
#include "lone_hit.h"

#include <baize/physics/stroke_preview.h>
#include <baize/plugin/model.h>

#include <algorithm>

namespace baize {
namespace {

class TimedStroke final : public StrokeModel, public StrokePreview {
public:
    explicit TimedStroke(const Parameters &parameters)
        : m_leather{parameters.number("tip_contact_time"), parameters.number("tip_restitution"),
                    parameters.number("tip_friction")}
        , m_breaker{parameters.number("break_contact_time"), parameters.number("hard_tip_restitution"),
                    parameters.number("hard_tip_friction")}
        , m_jumper{parameters.number("jump_contact_time"), m_breaker.restitution, m_breaker.friction}
        , m_jumpCueShare(parameters.number("jump_cue_share"))
        , m_slateContactTime(parameters.number("slate_contact_time"))
        , m_followThrough(parameters.number("follow_through"))
    {
    }

    [[nodiscard]] double reach(const Stroke &stroke) const override
    {
        // The ball's mean speed in the hit is under the cue's. A heavy load makes the hit last longer.
        constexpr double margin = 1.5;

        const double speed = std::max(stroke.speed, slowestStroke);
        return margin * speed * hertzDuration(tipOf(stroke.cue).contactTime, speed);
    }

    void resolve(const StrokeImpact &impact, const StrokeResult &result) const override
    {
        const auto &[state, params] = impact.balls.front();
        const HitReport hit
            = followHit(impact, result, termsOf(impact.stroke, params, state.position.z(), impact.constants));
        const bool isMiscue = hit.hasSlipped && !impact.caughtUp;
        if (isMiscue)
            flagEvent(miscueFlag);
        if (impact.caughtUp || hit.hasPushed)
            flagEvent(doubleHitFlag);

        // A tip that has slipped off the ball is past it.
        FollowThrough &tip = result.followThrough;
        tip.travel = isMiscue ? 0 : travelOf(tip.velocity, impact.caughtUp ? impact.caughtUp->travel : m_followThrough);
    }

    void preview(std::span<const Stroke> strokes, const BallParams &ball, const Constants &constants) const override
    {
        std::array<HitTerms, mostStrokes> all{};
        const std::size_t count = std::min(strokes.size(), mostStrokes);
        for (std::size_t index = 0; index < count; ++index)
            all.at(index) = termsOf(strokes[index], ball, ball.radius, constants);
        followLoneHits(std::span(all).first(count));
    }

private:
    [[nodiscard]] HitTerms termsOf(const Stroke &stroke, const BallParams &ball, double centreHeight,
                                   const Constants &constants) const
    {
        // A stiff shaft and a phenolic ferrule: 9 g against a playing cue's 7.
        constexpr double stiffShaft = 1.3;

        const CueParams cue{constants.cueMass * (stroke.cue == Cue::Jump ? m_jumpCueShare : 1),
                            constants.cueEndMass * (stroke.cue == Cue::Play ? 1 : stiffShaft), tipOf(stroke.cue)};
        return {stroke.speed,
                stroke.elevation,
                stroke.side,
                stroke.height,
                cue,
                ball.mass,
                ball.radius,
                centreHeight,
                m_slateContactTime,
                constants.tableRestitution,
                constants.slideFriction};
    }

    [[nodiscard]] const Tip &tipOf(Cue cue) const
    {
        if (cue == Cue::Play)
            return m_leather;
        return cue == Cue::Break ? m_breaker : m_jumper;
    }

    /// A soft stroke stops sooner, and so does a raised cue, which is jabbed to keep it off the cloth.
    static double travelOf(const Vec3 &velocity, double furthest)
    {
        // Both are guesses. They let a nip at 0.5 m/s pass with a gap of 3 mm, and a cue at 45° with one of 10.
        constexpr double braking = 15;        // m/s²
        constexpr double deepestDrop = 0.005; // m

        const double speed = velocity.norm();
        return std::min(
            {furthest, speed * speed / (2 * braking), deepestDrop * speed / (std::abs(velocity.z()) + 1e-12)});
    }

    Tip m_leather;
    Tip m_breaker;
    Tip m_jumper;
    double m_jumpCueShare;
    double m_slateContactTime;
    double m_followThrough;
};

} // namespace
} // namespace baize

BAIZE_MODEL(baize::TimedStroke)
