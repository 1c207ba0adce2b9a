#include "analysis/comparison.h"
#include "analysis/event_report.h"
#include "analysis/paths.h"
#include "checks/random_shots.h"
#include "support/fixtures.h"

namespace baize::test {

class TestAnalysis : public QObject {
    Q_OBJECT

private:
    static Replay replayOf(const Shot &shot, std::string_view physics)
    {
        return {shot, preset(physics).constants, simulate(shot, preset(physics))};
    }

    static EventReport reportOn(std::vector<Ball> balls, std::string_view physics)
    {
        const Replay replay = replayOf({openCloth(), std::move(balls), {}}, physics);
        return analyse(replay, replay.outcome().events.front(), ballContactTime(preset(physics)));
    }

private slots:
    void aFullElasticHitFollowsHertz()
    {
        // At 1 m/s the impulse is m, and the contact lasts 0.25 ms. The peak is 5/4 × 2.9433 × (m/2) / 0.25 ms.
        const EventReport report = reportOn({sliding(30, 30, {1, 0, 0}), resting(30 + 2 * poolRadius, 30)}, "textbook");
        COMPARE_NEAR(report.impulse, 0.170097, 1e-9);
        COMPARE_NEAR(report.force.value().average, 680.388, 1e-3);
        COMPARE_NEAR(report.force->peak, 1251.6, 0.1);
        QVERIFY(!report.force->isEstimate);
        COMPARE_NEAR(report.energyLost, 0, 1e-12);

        // 32 times as fast is half as long, so 64 times the force.
        const EventReport fast = reportOn({sliding(30, 30, {32, 0, 0}), resting(30 + 2 * poolRadius, 30)}, "textbook");
        COMPARE_NEAR(fast.force.value().peak / report.force->peak, 64, 1e-6);
    }

    void aHalfBallStunIsCutThirtyDegreesAndThrownByItsFriction()
    {
        for (const double side : {-1.0, 1.0}) {
            const Vec3 place = Vec3(30, 30, 0) + 2 * poolRadius * headingOf(side * 30 * degree);
            const EventReport report
                = reportOn({sliding(30, 30, {1, 0, 0}), resting(place.x(), place.y())}, "classic-2d");
            COMPARE_NEAR(report.cut.value(), 30 * degree, 1e-9);
            // It slips throughout at 0.5 m/s, so the push leans by atan μ.
            COMPARE_NEAR(report.thrown.value(), std::atan(0.009951 + 0.108 * std::exp(-1.088 * 0.5)), 1e-9);
        }
    }

    void aMirrorCushionHasEqualAnglesAndAnEstimatedForce()
    {
        const EventReport report = reportOn({sliding(30, poolRadius, {1, -2, 0})}, "textbook");
        COMPARE_NEAR(report.angleIn.value(), std::atan(0.5), 1e-9);
        COMPARE_NEAR(report.angleOut.value(), std::atan(0.5), 1e-9);
        COMPARE_NEAR(report.force.value().average, 4 * 0.170097 / 0.002, 1e-6);
        QVERIFY(report.force->isEstimate);
    }

    void aStunLosesTwoSeventhsToSliding()
    {
        const EnergyBudget budget
            = energyBudget(replayOf({openCloth(), {sliding(30, 30, {1, 0, 0})}, {}}, "classic-2d"));
        COMPARE_NEAR(budget.supplied, 0.170097 / 2, 1e-12);
        COMPARE_NEAR(budget.sliding / budget.supplied, 2.0 / 7, 1e-9);
        COMPARE_NEAR(budget.rolling / budget.supplied, 5.0 / 7, 1e-9);
    }

    void everyShotsEnergyAddsUpAndItsPathsJoin()
    {
        Random random(3);
        for (int count = 0; count < 100; ++count) {
            const Replay replay = replayOf(randomShot(random), "realistic");
            const auto [supplied, slid, rolled, spun, balls, cushions, slate, off] = energyBudget(replay);
            COMPARE_NEAR(slid + rolled + spun + balls + cushions + slate + off, supplied, 1e-9);
            std::vector<Ball> ends = replay.shot().balls;
            for (const Stretch &stretch : tracePaths(replay)) {
                QVERIFY((stretch.points.front() - ends[stretch.ball].state.position).norm() < 1e-7);
                ends[stretch.ball].state.position = stretch.points.back();
            }
        }
    }

    void aLongShotIsCutIntoChapters()
    {
        std::vector<Stretch> stretches; // a metre each second
        for (int second = 0; second < 10; ++second)
            stretches.push_back({0, Motion::Rolling, 1.0 * second, second + 1.0, {Vec3::Zero(), Vec3::UnitX()}});
        QCOMPARE(chaptersOf(stretches, 10), (std::vector{-HUGE_VAL, HUGE_VAL}));
        QCOMPARE(chaptersOf(stretches, 4), (std::vector{-HUGE_VAL, 5.0, 9.0, HUGE_VAL}));
        QCOMPARE(chaptersOf({}, 4), (std::vector{-HUGE_VAL, HUGE_VAL}));
    }

    void twoCushionModelsPartAtTheFirstCushion()
    {
        const Shot shot{tableNamed("carom"), {sliding(0.5, 0.7, {0.3, 1, 0}), resting(2.7, 1.3)}, {}};
        const Outcome first = simulate(shot, preset("classic-2d"));
        const Outcome second = simulate(shot, with(preset("classic-2d"), "linear_cushion", "unrealistic"));
        QVERIFY(!compare(shot, first, first).parting);
        const auto [parting, distances] = compare(shot, first, second);
        QCOMPARE_EQ(parting.value().first, 1U);
        QCOMPARE_EQ(parting->second, 1U); // after the slide ends
        QCOMPARE(first.events[1].type, EventType::LinearCushion);
        QCOMPARE(distances,
                 (std::vector{(first.finalStates[0].position - second.finalStates[0].position).norm(), 0.0}));
    }
};

BAIZE_TEST(TestAnalysis)

} // namespace baize::test

#include "test_analysis.moc"
