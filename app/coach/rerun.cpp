#include "rerun.h"

#include <Eigen/Geometry>

namespace baize::coach {
namespace {

class NoFriction final : public BallFrictionModel {
public:
    [[nodiscard]] double coefficient(const FrictionContact &) const override { return 0; }
};

BallState launchWith(BallState launch, double aim, Effects effects)
{
    if (!effects.squirt) {
        const Eigen::AngleAxisd turn(turnBetween(directionOf(launch.velocity), aim), Vec3::UnitZ());
        launch.velocity = turn * launch.velocity;
        launch.spin = turn * launch.spin;
    }
    if (!effects.swerve) {
        const Vec3 path = flat(launch.velocity).normalized();
        launch.spin -= launch.spin.dot(path) * path;
    }
    return launch;
}

} // namespace

Knocks knocksIn(const Outcome &outcome, const Table &table, const ai::Idea &pot)
{
    constexpr double jawsReach = 2.2; // radii of the hole, from its centre

    const Circle &pocket = table.geometry().pockets[*pot.pocket];
    Knocks knocks;
    for (const Event &event : outcome.events) {
        const auto changes = outcome.changesOf(event);
        const bool isKnock = (infoOf(event.type).group == EventGroup::Cushion && changes.front().ball == pot.potted)
                             || std::ranges::count(outcome.touchesOf(event), pot.potted, &CushionTouch::ball) > 0;
        const auto change = std::ranges::find(changes, pot.potted, &BallChange::ball);
        if (!isKnock || change == changes.end())
            continue;
        const bool isJaw = flat(change->before.position - pocket.center).norm() < jawsReach * pocket.radius;
        ++(isJaw ? knocks.jaws : knocks.cushions);
        knocks.isJawFirst = knocks.isJawFirst || (isJaw && knocks.cushions == 0);
    }
    return knocks;
}

Rerun::Rerun(const PlayedShot &played, const Resolver &resolver, const ai::Idea &pot)
    : m_played(played)
    , m_resolver(resolver)
    , m_pot(pot)
    , m_cueBall(played.shot.strike->ball)
{
}

const Outcome &Rerun::run(const Shot &shot, const Resolver &resolver, bool stopsAtContact)
{
    const auto stops = [=](const Event &event, const Outcome &) { return stopsAtContact && isContact(event); };
    return unlessFailed(m_simulator.run(shot, resolver, {.stopAfter = stops}));
}

std::optional<double> Rerun::sendWith(Effects effects)
{
    Shot shot = m_played.shot.shot();
    // A push has no launch of its own to change.
    if (const auto launch = m_played.launch(); launch && !(effects.squirt && effects.swerve)) {
        shot.balls[m_cueBall].state = launchWith(*launch, shot.strike->stroke.direction, effects);
        shot.strike.reset();
    }
    Resolver resolver = m_resolver;
    if (!effects.thrown)
        resolver.ballFriction.model = std::make_shared<const NoFriction>();
    const Vec3 velocity = flat(run(shot, resolver, true).finalStates[m_pot.ball].velocity);
    return velocity.isZero() ? std::nullopt : std::optional(directionOf(velocity));
}

bool Rerun::dropsOnLevelCloth()
{
    Resolver level = m_resolver;
    level.cloth = {};
    const Shot shot = m_played.shot.shot();
    const Outcome &outcome = run(shot, level, false);
    const auto drop = std::ranges::find_if(outcome.events, [&](const Event &event) {
        const BallChange &change = outcome.changesOf(event).front();
        return event.type == EventType::Pocket && change.ball == m_pot.potted && !isInPlay(change.after.motion);
    });
    if (drop == outcome.events.end() || static_cast<std::size_t>(drop->feature) != m_pot.pocket)
        return false;
    // One cushion may be brushed or banked off, but a ball that goes round the table is another shot.
    return knocksIn(outcome, shot.table, m_pot).cushions <= 1;
}

} // namespace baize::coach
