#include "match/shooting.h"
#include "rules/practice.h"
#include "support/bout.h"

namespace baize::test {

class TestPractice : public QObject {
    Q_OBJECT

private:
    /// The cue ball is listed second, and one of the two is rolling into a side pocket with no stroke.
    static Verdict afterPotting(std::size_t potted)
    {
        Layout layout = emptyLayout(defaultTablePreset());
        layout.add(labelFor("3", TableKind::Pool), {0.4, 0.9, 0});
        layout.add(labelFor("cue", TableKind::Pool), {2, 0.9, 0});
        layout.balls[potted] = rolling(1.27, 0.3, {0, -1, 0});
        const Standing before{Verdict{practiceRack(layout, 1)}};
        return ruleOn({&practiceGame(), layout.preset}, before, {},
                      valueOf(simulateShot(layout, std::nullopt, *usualPhysics(), false)))
            .standing.verdict;
    }

private slots:
    void withNoStrokeOnlyTheCueBallsPotIsAScratch()
    {
        const Verdict pot = afterPotting(0);
        QVERIFY(!pot.hasFailed);
        QCOMPARE_EQ(pot.ruling.size(), 1);
        QCOMPARE_EQ(pot.ruling.front().code, Code::Potted);
        const Verdict scratch = afterPotting(1);
        QVERIFY(scratch.hasFailed);
        QCOMPARE_EQ(scratch.ruling.front().code, Code::CueBallPotted);
    }
};

BAIZE_TEST(TestPractice)

} // namespace baize::test

#include "test_practice.moc"
