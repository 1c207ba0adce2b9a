#include "checks/random_shots.h"
#include "support/fixtures.h"

#include <baize/physics/replay.h>

namespace baize::test {

class TestReplay : public QObject {
    Q_OBJECT

private:
    static Replay replayOf(const Shot &shot)
    {
        return {shot, preset("realistic").constants, simulate(shot, preset("realistic"))};
    }

private slots:
    void aRollingBallTurnsByItsDistanceOverItsRadius()
    {
        const Replay replay = replayOf({openCloth(), {rolling(30, 30, {0.5, 0, 0})}, {}});
        for (const double time : {0.0, 0.37, 2.0, 99.0}) {
            const Eigen::AngleAxisd turn((replay.stateAt(0, time).position.x() - 30) / poolRadius, Vec3::UnitY());
            QVERIFY(replay.rotationAt(0, time).isApprox(turn.toRotationMatrix(), 1e-9));
        }
    }

    void orientationIsTheIntegralOfTheSpin()
    {
        const Replay replay = replayOf({openCloth(), {sliding(30, 30, {1, 0.5, 0}, {40, -60, 9})}, {}});
        Eigen::Matrix3d stepped = Eigen::Matrix3d::Identity();
        constexpr int steps = 10'000;
        for (int step = 0; step < steps; ++step) {
            const Vec3 turn = replay.stateAt(0, (step + 0.5) / steps).spin / steps;
            stepped = Eigen::AngleAxisd(turn.norm(), turn.normalized()) * stepped;
        }
        COMPARE_NEAR((replay.rotationAt(0, 1) - stepped).norm(), 0, 1e-3);
    }

    void samplesJoinUpAtEveryEvent()
    {
        Random random(4);
        for (int trial = 0; trial < 20; ++trial) {
            const Replay replay = replayOf(randomShot(random));
            const Outcome &outcome = replay.outcome();
            for (const Event &event : outcome.events) {
                const BallChange &change = outcome.changesOf(event).front();
                const double before = event.time - 1e-9;
                COMPARE_NEAR((replay.stateAt(change.ball, before).position - change.before.position).norm(), 0, 1e-6);
                COMPARE_NEAR(
                    (replay.rotationAt(change.ball, before) - replay.rotationAt(change.ball, event.time)).norm(), 0,
                    1e-4);
            }
            QVERIFY(replay.stateAt(0, outcome.duration + 1) == outcome.finalStates[0]);
        }
    }
};

BAIZE_TEST(TestReplay)

} // namespace baize::test

#include "test_replay.moc"
