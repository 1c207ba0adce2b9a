#include "table_trials.h"

#include "table/angles.h"
#include "table/layout.h"

namespace baize {
namespace {

/// So that the cloth has no time to change the ball first.
constexpr double runUp = 1e-3; // m

/// A ball's velocity after the first event of that type.
std::optional<Vec3> velocityAfter(EventType type, std::size_t ball, const Shot &shot, const Resolver &resolver)
{
    Simulator simulator;
    const auto isIt = [type](const Event &event, const Outcome &) { return event.type == type; };
    const Outcome &outcome = simulator.run(shot, resolver, {.stopAfter = isIt});
    if (outcome.end == End::Failed || outcome.events.empty() || outcome.events.back().type != type)
        return std::nullopt;
    const auto changes = outcome.changesOf(outcome.events.back());
    const auto change = std::ranges::find(changes, ball, &BallChange::ball);
    return change == changes.end() ? std::nullopt : std::optional(change->after.velocity);
}

} // namespace

double lagTime(const TablePreset &table, const Constants &constants)
{
    return std::sqrt(2 * (table.length - 2 * table.ball.radius) / (constants.rollFriction * constants.gravity));
}

std::optional<double> reboundShare(const TablePreset &table, const Resolver &resolver)
{
    constexpr double speed = 2; // m/s

    const double radius = table.ball.radius;
    const BallState rolling{{table.length - radius - runUp, table.width / 2, radius},
                            {speed, 0, 0},
                            {0, speed / radius, 0},
                            Motion::Rolling};
    const auto after
        = velocityAfter(EventType::LinearCushion, 0, {presetTable(table), {{rolling, table.ball}}, {}}, resolver);
    return after ? std::optional(-after->x() / speed) : std::nullopt;
}

std::optional<double> stunThrow(const TablePreset &table, const Resolver &resolver)
{
    // A softer or fuller hit stops slipping on clean and dirty balls alike, and then both throw the same.
    constexpr double cut = 45 * degree;
    constexpr double speed = 1.5; // m/s

    const double radius = table.ball.radius;
    const Vec3 centre(table.length / 2, table.width / 2, radius);
    const Vec3 way = headingOf(cut);
    const BallState stunned{centre - Vec3(2 * radius, 0, 0) - runUp / 100 * way, speed * way, Vec3::Zero(),
                            Motion::Sliding};
    const Shot shot{presetTable(table), {{stunned, table.ball}, {{.position = centre}, table.ball}}, {}};
    const auto after = velocityAfter(EventType::BallBall, 1, shot, resolver);
    return after ? std::optional(directionOf(*after)) : std::nullopt;
}

std::optional<double> rollOff(const TablePreset &table, const Resolver &resolver)
{
    const double radius = table.ball.radius;
    const double speed = 2 * (table.length - 2 * radius) / lagTime(table, resolver.constants);
    const Vec3 start(openBedReach, openBedReach, radius);
    const BallState rolling{start, {speed, 0, 0}, {0, speed / radius, 0}, Motion::Rolling};
    Simulator simulator;
    const Outcome &outcome = simulator.run({openBed(), {{rolling, table.ball}}, {}}, resolver);
    return outcome.end == End::Rest ? std::optional(outcome.finalStates.front().position.y() - start.y())
                                    : std::nullopt;
}

} // namespace baize
