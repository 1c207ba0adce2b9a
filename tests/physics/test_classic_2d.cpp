
#include "support/fixtures.h"

#include <QCryptographicHash>

namespace baize::test {

class TestClassic2d : public QObject {
    Q_OBJECT

private slots:
    /// The manual promises that this preset never changes, so a new hash is a fault in the engine or in a model. Places
    /// are rounded to a hundredth of a millimetre, since sin() and exp() differ in their last bit between machines.
    void itsResultsNeverChange()
    {
        const Resolver resolver = resolverOf(preset("classic-2d"));
        Simulator simulator;
        Random random(1);
        QCryptographicHash hash(QCryptographicHash::Sha1);
        for (int count = 0; count < 300; ++count) {
            Shot shot{tableNamed("pool-9ft"), frozenRack(), Strike{0, {random.between(3, 7), random.within(0.02)}}};
            // Nine shots in ten are from an open table, with a ball in each cell of a grid.
            if (count % 10 > 0) {
                shot.balls.clear();
                for (const double x : {0.35, 0.95, 1.55, 2.15}) {
                    for (const double y : {0.33, 0.93})
                        shot.balls.push_back(resting(x + random.within(0.25), y));
                }
                shot.strike
                    = Strike{random.below(shot.balls.size()),
                             {random.between(0.5, 4), random.angle(), 0, random.within(0.35), random.within(0.35)}};
            }
            const Outcome &outcome = simulator.run(shot, resolver);
            QCOMPARE(outcome.end, End::Rest);
            for (const BallState &state : outcome.finalStates)
                hash.addData(fmt::format("{} {} {};", std::lround(1e5 * state.position.x()),
                                         std::lround(1e5 * state.position.y()), isInPlay(state.motion)));
        }
        QCOMPARE(hash.result().toHex(), "64addd451ca20dd8a215e08e128e4d78a0dc37a6");
    }
};

BAIZE_TEST(TestClassic2d)

} // namespace baize::test

#include "test_classic_2d.moc"
