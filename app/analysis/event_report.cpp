#include "event_report.h"

#include "table/angles.h"

#include <baize/physics/impulse.h>

namespace baize {
namespace {

double energyOf(const Replay &replay, std::size_t ball, const BallState &state)
{
    return energy({state, replay.shot().balls[ball].params}, replay.constants());
}

double energyLostIn(const Replay &replay, const Event &event)
{
    double lost = 0;
    for (const auto &[ball, before, after] : replay.outcome().changesOf(event))
        lost += energyOf(replay, ball, before) - energyOf(replay, ball, after);
    return lost;
}

/// A soft contact, taken as half a sine wave.
Force estimatedForce(double impulse, double contactTime)
{
    return {contactTime, impulse / contactTime, std::numbers::pi / 2 * impulse / contactTime, true};
}

void analyseCollision(const Replay &replay, const Event &event, double unitContactTime, EventReport &report)
{
    const auto changes = replay.outcome().changesOf(event);
    const auto pairs = replay.outcome().pairsOf(event);
    auto one = pairs.empty() ? changes.begin() : std::ranges::find(changes, pairs.front().first, &BallChange::ball);
    auto other = pairs.empty() ? one + 1 : std::ranges::find(changes, pairs.front().second, &BallChange::ball);
    if (one == changes.end() || other == changes.end())
        return;
    if (other->before.velocity.norm() > one->before.velocity.norm())
        std::swap(one, other);

    const Vec3 normal = (other->before.position - one->before.position).normalized();
    if (const double closing = (one->before.velocity - other->before.velocity).dot(normal); closing > 0) {
        // Hertz: the deepest squeeze is V t / 2.9433, and it stores ½mV² = ⅖ × peak force × depth.
        const auto &balls = replay.shot().balls;
        const double mass = reducedMass(balls[one->ball].params, balls[other->ball].params);
        const double time = unitContactTime * std::pow(closing, -0.2);
        const double average = report.impulse / time;
        report.force = {time, average, std::max(average, 1.25 * 2.9433 * mass * closing / time), !pairs.empty()};
    }
    const double cut = turnBetween(normal, one->before.velocity);
    report.cut = std::abs(cut);
    if (pairs.empty())
        report.thrown = (cut < 0 ? -1 : 1) * turnBetween(normal, other->after.velocity - other->before.velocity);
}

void analyseRebound(const Replay &replay, const BallChange &change, EventReport &report)
{
    const Vec3 away = replay.shot().table.nearestCushion({change.before, replay.shot().balls[change.ball].params}).away;
    const double in = turnBetween(away, -change.before.velocity);
    report.angleIn = std::abs(in);
    report.angleOut = (in > 0 ? -1 : 1) * turnBetween(away, change.after.velocity);
}

} // namespace

double ballContactTime(const Profile &profile)
{
    if (const auto cluster = profile.models.find("cluster"); cluster != profile.models.end()) {
        const auto time = cluster->second.parameters.find("contact_time");
        const double *given = time == cluster->second.parameters.end() ? nullptr : std::get_if<double>(&time->second);
        if (given && *given > 0)
            return *given;
    }
    return 0.00025;
}

EventReport analyse(const Replay &replay, const Event &event, double ballContactTime)
{
    constexpr double tipContact = 0.001; // s
    constexpr double cushionContact = 0.002;
    EventReport report;
    report.energyLost = energyLostIn(replay, event);
    if (event.type == EventType::Transition || event.type == EventType::Pocket || event.type == EventType::OffTable)
        return report;

    const auto changes = replay.outcome().changesOf(event);
    for (const auto &[ball, before, after] : changes) {
        const double mass = replay.shot().balls[ball].params.mass;
        report.impulse = std::max(report.impulse, mass * (after.velocity - before.velocity).norm());
    }
    if (event.type == EventType::Strike) {
        report.force = estimatedForce(report.impulse, tipContact);
    } else if (event.type == EventType::BallBall || event.type == EventType::Cluster) {
        analyseCollision(replay, event, ballContactTime, report);
    } else if (event.type != EventType::Table && event.type != EventType::Surface) {
        report.force = estimatedForce(report.impulse, cushionContact);
        analyseRebound(replay, changes.front(), report);
    }
    return report;
}

EnergyBudget energyBudget(const Replay &replay)
{
    EnergyBudget budget;
    std::vector<double> held;
    for (const Ball &ball : replay.shot().balls)
        budget.supplied += held.emplace_back(energy(ball, replay.constants()));

    const auto onCloth = [&](Motion motion) -> double & {
        return motion == Motion::Sliding   ? budget.sliding
               : motion == Motion::Rolling ? budget.rolling
                                           : budget.spinning;
    };
    for (const Event &event : replay.outcome().events) {
        const auto changes = replay.outcome().changesOf(event);
        for (const auto &[ball, before, after] : changes) {
            onCloth(before.motion) += held[ball] - energyOf(replay, ball, before);
            held[ball] = energyOf(replay, ball, after);
        }
        const double lost = energyLostIn(replay, event);
        switch (event.type) {
        case EventType::Strike:
            budget.supplied -= lost;
            break;
        case EventType::BallBall:
        case EventType::Cluster:
            budget.balls += lost;
            break;
        case EventType::LinearCushion:
        case EventType::CircularCushion:
        case EventType::Surface:
            budget.cushions += lost;
            break;
        case EventType::Table:
            budget.slate += lost;
            break;
        case EventType::Transition:
            onCloth(changes.front().before.motion) += lost;
            break;
        default:
            budget.carriedOff += lost;
        }
    }
    return budget;
}

} // namespace baize
