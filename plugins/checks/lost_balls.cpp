#include "lost_balls.h"

#include "core/random.h"

#include <baize/physics/simulator.h>

namespace baize {

int countLostBalls(const Resolver &resolver, const TablePreset &table, const std::atomic<bool> &isCancelled,
                   const std::function<void()> &trialBegins)
{
    constexpr double margin = 0.3;    // m from the rails
    constexpr double steepest = 0.07; // rad: 4°, about what it takes to clear a rail
    constexpr double slowest = 2;     // m/s of the cue, which sends the ball off at 6 mph
    constexpr double fastest = 5.5;   // and at 16
    constexpr double widestTip = 0.45;
    constexpr std::size_t mostEvents = 300; // a ball that leaves does so early

    Random random(1);
    Simulator simulator;
    Shot shot{Table(buildGeometry(table)), {{{}, table.ball}}, {}};
    int lost = 0;
    for (int count = 0; count < levelStrokes && resolver.dimensions == 3 && !isCancelled; ++count) {
        trialBegins();
        shot.balls.front().state.position = {random.between(margin, table.length - margin),
                                             random.between(margin, table.width - margin), table.ball.radius};
        const double offset = widestTip * std::sqrt(random.between(0, 1));
        const Vec3 tip = offset * random.heading();
        shot.strike = Strike{
            0, {random.between(slowest, fastest), random.angle(), random.between(0, steepest), tip.x(), tip.y()}};
        const Outcome &outcome = simulator.run(shot, resolver, {.recordEvents = false, .eventLimit = mostEvents});
        lost += outcome.finalStates.front().motion == Motion::OffTable ? 1 : 0;
    }
    return lost;
}

std::optional<int> countBallsLostBy(const ModelInfo &model, const Catalog &catalog, Profile profile,
                                    const TablePreset &table, const std::function<void()> &trialBegins)
{
    if (!model.worksIn(profile.dimensions))
        return std::nullopt;
    for (const Role &role : roles()) {
        if (role.kind == model.kind)
            profile.models[std::string(role.key)] = {model.id, {}};
    }
    return countLostBalls(valueOf(resolve(profile, catalog)).resolver, table, false, trialBegins);
}

LostBalls findLostBalls(const Physics &physics, const Profile &sound, const Catalog &catalog, const TablePreset &table,
                        const std::atomic<bool> &isCancelled)
{
    LostBalls found{countLostBalls(physics.resolver, table, isCancelled)};
    int fewest = found.count / 2 + 1;
    for (const Role &role : found.count > 0 ? roles() : std::span<const Role>()) {
        const auto standIn = sound.models.find(role.key);
        if (standIn == sound.models.end() || !physics.profile.models.contains(role.key))
            continue;
        Profile profile = physics.profile;
        profile.models[standIn->first] = standIn->second;
        const auto mended = resolve(profile, catalog);
        if (!mended || mended->profile == physics.profile)
            continue;
        if (const int count = countLostBalls(mended->resolver, table, isCancelled); count < fewest) {
            fewest = count;
            found.role = &role;
        }
    }
    return found;
}

} // namespace baize
