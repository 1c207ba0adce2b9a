#include "core/random.h"
#include "support/fixtures.h"

#include <baize/physics/motion.h>

namespace baize::test {

class TestMotion : public QObject {
    Q_OBJECT

private slots:
    void aStunnedBallRollsAtFiveSeventhsOfItsSpeed()
    {
        const Ball ball = sliding(0, 0, {2, 0, 0});
        const double time = 2 * 2 / (7 * 0.2 * 9.81);
        QCOMPARE(slideTime(ball, {}), time);
        const BallState state = advance(ball, time * (1 + 1e-12), {});
        QCOMPARE(state.motion, Motion::Rolling);
        COMPARE_NEAR(state.velocity.x(), 10.0 / 7, 1e-9);
        COMPARE_NEAR(state.position.x(), 12 * 4 / (49 * 0.2 * 9.81), 1e-9); // 12v² / 49μg
    }

    void aRollingBallStopsAfterItsBrakingDistance()
    {
        const Ball ball = rolling(0, 0, {0.3, 0.4, 0});
        QCOMPARE(rollTime(ball, {}), 0.5 / 0.0981);
        const BallState state = advance(ball, 100, {});
        QCOMPARE(state.motion, Motion::Stationary);
        COMPARE_NEAR(flat(state.position).norm(), 0.25 / (2 * 0.0981), 1e-12);
    }

    void englishDiesAtAConstantRate()
    {
        const Ball ball = sliding(0, 0, Vec3::Zero(), {0, 0, -21.8});
        QCOMPARE(deriveMotion(ball), Motion::Spinning);
        QCOMPARE(spinTime(ball, {}), 2.0);
        QCOMPARE(advance(ball, 0.5, {}).spin.z(), -16.35);
        QCOMPARE(advance(ball, 3, {}).motion, Motion::Stationary);
    }

    void aFlightIsAParabolaThatKeepsItsSpinAndEnergy()
    {
        const Ball ball = sliding(0, 0, {1, 0, 0.981}, {3, 4, 5});
        QCOMPARE(airborneTime(ball, {}), 0.2);
        const BallState top = advance(ball, 0.1, {});
        COMPARE_NEAR(top.position.z() - poolRadius, 0.04905, 1e-12);
        QCOMPARE(top.spin, ball.state.spin);
        QCOMPARE(energy({top, {}}, {}), energy(ball, {}));
        COMPARE_NEAR(advance(ball, 5, {}).position.x(), 0.2, 1e-12);
    }

    void aRollingBallsTopMovesAtTwiceItsSpeed()
    {
        const Ball ball = rolling(0, 0, {1, 0, 0});
        COMPARE_NEAR(surfaceVelocity(ball, Vec3::UnitZ()).x(), 2, 1e-12);
        COMPARE_NEAR(slip(ball).norm(), 0, 1e-12);
        QCOMPARE(energy(ball, {}), 0.7 * ball.params.mass);
    }

    void slidingKeepsItsSlipDirectionAndAdvancingComposes()
    {
        Random random(1);
        for (int trial = 0; trial < 300; ++trial) {
            const Ball ball = sliding(0, 0, flat(random.vectorWithin(3)), random.vectorWithin(100));
            const double first = random.between(0, slideTime(ball, {}));
            const double second = random.between(0, 20);
            const Ball between{advance(ball, first, {}), {}};
            QVERIFY(slipDirection(between).isApprox(slipDirection(ball), 1e-8));
            QVERIFY(energy(between, {}) <= energy(ball, {}));
            const Vec3 inOneGo = advance(ball, first + second, {}).position;
            COMPARE_NEAR((advance(between, second, {}).position - inOneGo).norm(), 0, 1e-9);
        }
    }
};

BAIZE_TEST(TestMotion)

} // namespace baize::test

#include "test_motion.moc"
