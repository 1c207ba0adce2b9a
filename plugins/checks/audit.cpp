#include "audit.h"

#include <baize/physics/recorded_legs.h>
#include <baize/physics/table_plan.h>

#include <fmt/format.h>

#include <array>

namespace baize {
namespace {

constexpr double deepestOverlap = 1e-5; // m
constexpr double stillSpeed = 1e-9;     // m/s: the engine leaves a ball at rest that is given less than this

/// What parting a lasting contact may add for each kilogram: all that a ball at about 5 mm/s has.
constexpr double partingEnergy = 1.5e-5; // J/kg

/// Where a ball is that should not be, in words, or nothing.
std::string trespassOnBed(const Table &table, const Ball &ball)
{
    if (ball.state.position.z() < ball.params.radius - deepestOverlap)
        return "under the cloth";
    if (!table.isOverBed(ball.state.position))
        return "outside the table";
    const Clearance nearest = table.nearestCushion(ball);
    return nearest.gap < -10 * deepestOverlap ? fmt::format("inside cushion {}", nearest.id) : "";
}

/// The same for a ball in the air above a solid table, by looser shapes than the engine's own.
std::string trespassOnSolid(const Table &table, const Ball &ball)
{
    const TableGeometry &geometry = table.geometry();
    const Vec3 &place = ball.state.position;
    const double radius = ball.params.radius - deepestOverlap;
    const double behind = beyondBed(geometry, place);
    for (const Circle &pocket : geometry.pockets) {
        const Vec3 offset(place.x() - pocket.center.x(), place.y() - pocket.center.y(), 0);
        const double inside = pocket.radius - offset.norm();
        if (inside > 0) {
            // There is a rim wherever there is bed beyond it.
            const bool isInRim = std::hypot(inside, place.z()) < radius
                                 && table.isOverBed(pocket.center + 1.01 * pocket.radius * offset.normalized());
            return isInRim ? "inside the rim of " + pocket.id : "";
        }
        if (inside > -radius && place.z() > geometry.noseHeight)
            return {};
    }
    if (place.z() < geometry.noseHeight + radius)
        return trespassOnBed(table, ball);
    if (behind > railWidth + deepestOverlap)
        return "beyond the rail";
    return behind > cushionDepth && place.z() < geometry.noseHeight + railAboveNose + radius ? "inside the rail" : "";
}

std::optional<Breach> auditPlaces(const Table &table, bool isSolid, std::span<const Ball> balls, double time)
{
    for (std::size_t index = 0; index < balls.size(); ++index) {
        const auto &[state, params] = balls[index];
        const auto breach = [&](std::string_view what) {
            return Breach{Law::Containment, fmt::format("at {:.6f} s ball {} is {}", time, index, what)};
        };
        if (!isInPlay(state.motion) || state.motion == Motion::Stationary)
            continue;
        for (std::size_t other = 0; other < balls.size(); ++other) {
            const double least = params.radius + balls[other].params.radius - deepestOverlap;
            if (other != index && isInPlay(balls[other].state.motion)
                && (state.position - balls[other].state.position).squaredNorm() < least * least)
                return breach(fmt::format("inside ball {}", other));
        }
        const auto trespass = isSolid && state.motion == Motion::Airborne ? trespassOnSolid : trespassOnBed;
        if (const std::string where = trespass(table, balls[index]); !where.empty())
            return breach(where);
    }
    return std::nullopt;
}

} // namespace

std::string_view nameOf(Law law)
{
    static constexpr std::array names{"finite answers",    "energy",      "momentum",   "mirror symmetry",
                                      "rotation symmetry", "containment", "termination"};
    return names.at(static_cast<std::size_t>(law));
}

std::optional<Breach> auditEvent(const Shot &shot, const Constants &constants, const Outcome &outcome,
                                 const Event &event)
{
    double before = 0;
    double after = 0;
    double mass = 0;
    double pushed = 0;
    double pressed = 0; // a bound on the vertical impulses, with which the cloth may grip during an impact
    Vec3 lost = Vec3::Zero();
    const auto changes = outcome.changesOf(event);
    for (const BallChange &change : changes) {
        const BallParams &params = shot.balls[change.ball].params;
        before += energy({change.before, params}, constants);
        after += energy({change.after, params}, constants);
        mass += params.mass;
        const Vec3 impulse = params.mass * (change.after.velocity - change.before.velocity);
        const double tilt = std::abs(change.before.position.z() - changes.front().before.position.z()) / params.radius;
        lost += impulse;
        pushed += impulse.norm();
        pressed
            += params.mass * params.radius * (change.after.spin - change.before.spin).norm() + tilt * impulse.norm();
    }
    if (event.type == EventType::Strike && shot.strike)
        before += constants.cueMass * shot.strike->stroke.speed * shot.strike->stroke.speed / 2;
    // A ball that is below the cloth has less than no energy.
    if (after > std::max(before, 0.0) * (1 + 1e-9) + partingEnergy * mass)
        return Breach{Law::Energy, fmt::format("at {:.6f} s {:.6g} J becomes {:.6g} J", event.time, before, after)};

    const bool isBetweenBalls = event.type == EventType::BallBall || event.type == EventType::Cluster;
    const double allowed = 1e-6 * pushed + constants.slideFriction * pressed + stillSpeed * mass;
    if (isBetweenBalls && lost.head<2>().norm() > allowed) {
        return Breach{Law::Momentum, fmt::format("at {:.6f} s the balls' momentum changes by {:.3g} kg m/s", event.time,
                                                 lost.head<2>().norm())};
    }
    return std::nullopt;
}

std::optional<Breach> audit(const Shot &shot, const Profile &profile, const Outcome &outcome)
{
    const Constants &constants = profile.constants;
    if (outcome.end == End::Failed)
        return Breach{Law::Answers, outcome.error};
    if (outcome.end == End::EventLimit)
        return Breach{Law::Termination, fmt::format("the balls still move after {} events", outcome.eventCount)};

    std::vector<Ball> balls = shot.balls;
    for (Ball &ball : balls)
        ball.state.motion = deriveMotion(ball);
    RecordedLegs legs;
    legs.start(shot.balls, constants, outcome);
    double now = 0;
    for (const Event &event : outcome.events) {
        if (auto breach = auditEvent(shot, constants, outcome, event))
            return breach;
        while (now < event.time) {
            double step = event.time - now;
            for (const auto &[state, params] : balls) {
                if (state.motion != Motion::Stationary && isInPlay(state.motion))
                    step = std::min(step, params.radius / (state.velocity.norm() + 0.1));
            }
            now = step < event.time - now ? now + step : event.time;
            for (std::size_t ball = 0; ball < balls.size(); ++ball) {
                if (balls[ball].state.motion != Motion::Stationary)
                    balls[ball].state = legs.stateAt(ball, now);
            }
            if (now == event.time && event.type == EventType::OffTable)
                break; // that ball is on the very edge, and about to be gone
            if (auto breach = auditPlaces(shot.table, profile.hasSolidTable(), balls, now))
                return breach;
        }
        legs.pass(event);
        for (const BallChange &change : outcome.changesOf(event))
            balls[change.ball].state = change.after;
    }
    return std::nullopt;
}

} // namespace baize
