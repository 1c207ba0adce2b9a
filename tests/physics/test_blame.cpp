#include "support/fixtures.h"

#include <stdexcept>

namespace baize::test {
namespace {

struct SpringyCushion final : CushionModel {
    [[nodiscard]] BallState rebound(const Ball &ball, const SurfaceContact &contact) const override
    {
        const Vec3 level = flat(contact.normal).normalized();
        return {ball.state.position, ball.state.velocity - 5 * ball.state.velocity.dot(level) * level};
    }
};

/// With no restitution at all, it throws.
struct OddBalls final : BallBallModel {
    explicit OddBalls(std::optional<double> given)
        : restitution(given)
    {
    }

    [[nodiscard]] StatePair collide(const Ball &first, const Ball &second, const BallContact &contact) const override
    {
        return rigidCollision(first, second, contact.normal, law(first, second, contact));
    }

    [[nodiscard]] ContactLaw law(const Ball &, const Ball &, const BallContact &) const override
    {
        if (!restitution)
            throw std::runtime_error("no law");
        return {*restitution, 0};
    }

    std::optional<double> restitution;
};

struct NanFriction final : BallFrictionModel {
    [[nodiscard]] double coefficient(const FrictionContact &) const override { return std::nan(""); }
};

/// Passes the impact along the links, by the ball-ball model.
struct Relay final : ClusterModel {
    [[nodiscard]] double reach(double) const override { return 1e-3; }

    void resolve(const ClusterImpact &impact, const ClusterResult &result) const override
    {
        for (std::size_t index = 0; const auto &[first, second, normal, gap] : impact.links) {
            const StatePair after = impact.ballBall.collide({result.states[first], impact.balls[first].params},
                                                            {result.states[second], impact.balls[second].params},
                                                            {impact.constants, impact.friction, normal});
            result.states[first] = after.first;
            result.states[second] = after.second;
            result.metAt[index++] = 0;
        }
    }
};

} // namespace

class TestBlame : public QObject {
    Q_OBJECT

private:
    static Shot intoFrozenPair()
    {
        return {openCloth(), {rolling(29.8, 30, {2, 0, 0}), resting(30, 30), resting(30 + 2 * poolRadius, 30)}, {}};
    }

    static Shot throughFrozenBall()
    {
        return {openCloth(), {resting(30, 30), resting(30 + 2 * poolRadius, 30)}, Strike{0, {.speed = 2}}};
    }

    static std::string errorOf(const Shot &shot, const Resolver &resolver)
    {
        return Simulator().run(shot, resolver).error;
    }

private slots:
    void aCushionThatAddsEnergyIsNamedBeforeAnotherModelOverflows()
    {
        Resolver resolver = resolverOf(with(preset("classic-2d"), "cluster", "hertz"));
        resolver.linearCushion = {std::make_shared<SpringyCushion>(), "springy"};
        const Shot shot{tableNamed("carom"), frozenRack(), Strike{0, {.speed = 4}}};
        VERIFY_MENTIONS(errorOf(shot, resolver), "the linear_cushion model 'springy' added energy");
    }

    void aBallBallModelIsNamedWhenAClusterOrAStrokeCallsIt()
    {
        for (const auto &restitution : std::vector<std::optional<double>>{std::nullopt, std::nan(""), 1e4}) {
            Resolver resolver = resolverOf(preset("realistic"));
            resolver.ballBall = {std::make_shared<OddBalls>(restitution), "odd"};
            VERIFY_MENTIONS(errorOf(intoFrozenPair(), resolver), "the ball_ball model 'odd'");
            VERIFY_MENTIONS(errorOf(throughFrozenBall(), resolver), "the ball_ball model 'odd'");
            resolver.cluster = {std::make_shared<Relay>(), "relay"};
            VERIFY_MENTIONS(errorOf(intoFrozenPair(), resolver), "the ball_ball model 'odd'");
        }
    }

    void aFrictionModelIsNamedThroughBothItsCallers()
    {
        Resolver resolver = resolverOf(preset("realistic"));
        resolver.ballFriction = {std::make_shared<NanFriction>(), "nan"};
        VERIFY_MENTIONS(errorOf(intoFrozenPair(), resolver), "the ball_friction model 'nan'");
        VERIFY_MENTIONS(errorOf(throughFrozenBall(), resolver), "the ball_friction model 'nan'");
    }

    void aLightBallMayLawfullyLeaveAtAnySpeed()
    {
        // A heavy ball at 50 m/s sends a light one that meets it at 50 m/s back at nearly 150.
        Shot shot{openCloth(), {sliding(29, 30, {50, 0, 0}), sliding(30, 30, {-50, 0, 0})}, {}};
        shot.balls[0].params.mass = 100;
        const auto isFirst = [](const Event &, const Outcome &) { return true; };
        const Outcome outcome = Simulator().run(shot, resolverOf(preset("textbook")), {.stopAfter = isFirst});
        QCOMPARE(outcome.end, End::Interrupted);
        COMPARE_NEAR(outcome.finalStates[1].velocity.x(), 150, 1);
    }
};

BAIZE_TEST(TestBlame)

} // namespace baize::test

#include "test_blame.moc"
