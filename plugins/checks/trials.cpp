#include "trials.h"

namespace baize {
namespace {

constexpr double halfTable = 15; // m
constexpr double trialNose = 0.0363;
constexpr std::size_t wallCount = 4;

Vec3 middle()
{
    return {halfTable, halfTable, 0};
}

TableGeometry wideTable()
{
    TablePreset preset = *findTablePreset("carom");
    preset.length = preset.width = 2 * halfTable;
    preset.noseHeight = trialNose;
    return buildGeometry(preset);
}

Ball ballAt(const Vec3 &place)
{
    Ball ball;
    ball.state.position = {place.x(), place.y(), ball.params.radius};
    return ball;
}

/// Sends the ball off with any spin, at up to 16 m/s and within 80° of `direction`.
void launch(Ball &ball, const Vec3 &direction, Random &random)
{
    const double speed = std::exp(random.between(std::log(0.05), std::log(16)));
    const Vec3 level = Vec3(direction.x(), direction.y(), 0).normalized();
    ball.state.velocity = speed * (Eigen::AngleAxisd(random.within(1.4), Vec3::UnitZ()) * level);
    ball.state.spin = random.vectorWithin(1.25 * speed / ball.params.radius);
    ball.state.motion = Motion::Sliding;
}

std::vector<Ball> collidingBalls(std::size_t count, bool mayFly, Random &random)
{
    Vec3 line = random.heading();
    std::vector<Ball> balls{ballAt(middle())};
    const double pitch = 2 * balls[0].params.radius;
    launch(balls[0], line, random);
    const bool flies = mayFly && random.chance(0.3);
    const double tilt = flies ? random.between(0, 1.2) : 0;
    balls.push_back(ballAt(middle() + pitch * std::cos(tilt) * line));
    if (flies) {
        balls[0].state.position.z() += pitch * std::sin(tilt);
        balls[0].state.velocity.z() = -random.between(0, 2);
    } else if (count == 2 && random.chance(0.5)) {
        launch(balls[1], -line, random);
    }
    while (balls.size() < count) {
        line = Eigen::AngleAxisd(random.within(0.7), Vec3::UnitZ()) * line;
        balls.push_back(ballAt(balls.back().state.position + pitch * line));
    }
    return balls;
}

} // namespace

Trial randomTrial(const Role &role, int dimensions, Random &random)
{
    // A cluster model may form no clusters, so its trial waits for any collision.
    const bool isCluster = role.event == EventType::Cluster;
    const EventType type = isCluster ? EventType::BallBall : role.event;
    TableGeometry geometry = wideTable();
    const Vec3 inward = random.heading();
    std::vector<Ball> balls{ballAt(middle())};
    std::optional<Strike> strike;
    const double radius = balls[0].params.radius;
    launch(balls[0], inward, random);

    if (type == EventType::BallBall) {
        balls = collidingBalls(isCluster ? 3 + random.below(4) : 2, dimensions == 3, random);
    } else if (type == EventType::LinearCushion || type == EventType::CircularCushion) {
        constexpr double post = 0.05; // m
        const Vec3 along = inward.cross(Vec3::UnitZ());
        if (type == EventType::LinearCushion)
            geometry.lines.push_back({"wall", middle() - along, middle() + along});
        else
            geometry.arcs.push_back({"post", middle() + post * inward, post});
        balls[0].state.position -= radius * inward;
        if (dimensions == 3 && random.chance(0.3))
            balls[0].state.velocity.z() = random.between(0.01, 1);
    } else if (type == EventType::Table) {
        balls[0].state.velocity.z() = -random.between(0.01, 8);
    } else if (type == EventType::Surface) {
        // The top of a post: a rim and a back need a whole table round them, and whole shots try those.
        geometry.arcs.push_back({"post", middle() + radius * inward, 2 * radius});
        balls[0].state.position.z() += trialNose;
        balls[0].state.velocity.z() = -random.between(0.01, 8);
    } else if (type == EventType::Pocket) {
        geometry.pockets.push_back({"hole", middle() + 2 * radius * inward, 2 * radius});
    } else if (type == EventType::Strike) {
        const Vec3 tip = random.between(0, 1) * random.heading();
        balls = {ballAt(middle())};
        if (random.chance(0.3))
            balls.push_back(ballAt(middle() + (2 * radius + std::max(0.0, random.within(0.003))) * inward));
        strike = {0,
                  {random.between(0.05, 12), random.angle(), random.between(0, std::numbers::pi / 2), tip.x(), tip.y(),
                   static_cast<Cue>(random.below(3))}};
    } else {
        // Slow enough to stop sliding before it reaches a wall.
        balls[0].state.velocity /= 4;
        balls[0].state.spin /= 4;
    }
    return {{Table(std::move(geometry)), std::move(balls), strike}, type};
}

Symmetry Symmetry::rotation(double angle)
{
    Symmetry symmetry;
    symmetry.m_matrix.topLeftCorner<2, 2>() = Eigen::Rotation2Dd(angle).toRotationMatrix();
    return symmetry;
}

Symmetry Symmetry::mirror()
{
    Symmetry symmetry;
    symmetry.m_matrix(1, 1) = symmetry.m_handedness = -1;
    return symmetry;
}

Vec3 Symmetry::ofPoint(const Vec3 &point) const
{
    return middle() + m_matrix * (point - middle());
}

BallState Symmetry::of(const BallState &state) const
{
    return {ofPoint(state.position), m_matrix * state.velocity, m_handedness * (m_matrix * state.spin), state.motion};
}

Shot Symmetry::of(const Shot &trial) const
{
    TableGeometry geometry = trial.table.geometry();
    for (Line &line : std::span(geometry.lines).subspan(wallCount))
        line = {line.id, ofPoint(line.from), ofPoint(line.to)};
    for (auto *circles : {&geometry.arcs, &geometry.pockets}) {
        for (Circle &circle : *circles)
            circle.center = ofPoint(circle.center);
    }
    Shot shot{Table(std::move(geometry)), trial.balls, trial.strike};
    for (Ball &ball : shot.balls)
        ball.state = of(ball.state);
    if (shot.strike) {
        Stroke &stroke = shot.strike->stroke;
        const Vec3 aim = m_matrix * Vec3(std::cos(stroke.direction), std::sin(stroke.direction), 0);
        stroke.direction = std::atan2(aim.y(), aim.x());
        stroke.side *= m_handedness;
    }
    return shot;
}

} // namespace baize
