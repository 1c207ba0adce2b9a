#include "checks/audit.h"
#include "support/fixtures.h"

namespace baize::test {

class TestJams : public QObject {
    Q_OBJECT

private:
    static constexpr std::size_t fewEvents = 5000;

    static Ball weighing(double mass, Ball ball)
    {
        ball.params.mass = mass;
        return ball;
    }

    static Table box(double length, double width)
    {
        TablePreset plain = *findTablePreset("carom");
        plain.length = length;
        plain.width = width;
        return Table(buildGeometry(plain));
    }

    /// A ball that rolls into a square pack, in which each ball touches four others.
    static Shot intoPack(int side)
    {
        Shot shot{openCloth(), {rolling(29.5, 30.01, {3, 0, 0})}, {}};
        for (int row = 0; row < side; ++row) {
            for (int column = -side / 2; column < side - side / 2; ++column)
                shot.balls.push_back(resting(30 + 2 * poolRadius * row, 30 + 2 * poolRadius * column));
        }
        return shot;
    }

private slots:
    void aJamComesToRestInFewEvents_data()
    {
        QTest::addColumn<double>("width");
        QTest::addColumn<std::vector<Ball>>("balls");
        const double r = poolRadius;
        const Ball coming = rolling(1, 0.3, {0, -1, 0});
        QTest::newRow("a heavy ball pins one on the rail") << 1.0 << std::vector{weighing(40, coming), resting(1, r)};
        QTest::newRow("a light ball is pinned") << 1.0 << std::vector{coming, weighing(3e-4, resting(1, r))};
        QTest::newRow("the lightest under the heaviest")
            << 1.0 << std::vector{weighing(1000, coming), weighing(1e-4, resting(1, r))};
        QTest::newRow("a light ball between two")
            << 4.0 << std::vector{rolling(1, 2.3, {0, -0.6, 0}), weighing(2e-4, resting(1, 2 + 2 * r)), resting(1, 2)};
        for (const int count : {2, 7, 20}) {
            std::vector row{sliding(1, r, {0, 1.5, 0}, {-30, 0, 0})};
            for (int place = 1; place < count; ++place)
                row.push_back(resting(1, r + 2 * r * place));
            QTest::addRow("a row of %d from rail to rail", count) << 2 * r * count << row;
        }
    }

    void aJamComesToRestInFewEvents()
    {
        QFETCH(double, width);
        QFETCH(std::vector<Ball>, balls);
        const Shot shot{box(2, width), balls, {}};
        for (const Profile &profile : {preset("realistic"), preset("classic-2d"), preset("textbook"),
                                       with(preset("realistic"), "cluster", "pairwise")}) {
            const Outcome outcome = simulate(shot, profile);
            const auto breach = audit(shot, profile, outcome);
            QVERIFY2(!breach, breach ? breach->detail.c_str() : "");
            QVERIFY2(outcome.eventCount < fewEvents, std::to_string(outcome.eventCount).c_str());
        }
    }

    void aHeavyBallBalancedOnALightOneFallsOff()
    {
        const Shot shot{openCloth(), {{{.position = {30, 30, 0.1}}, {}}, weighing(2e-4, resting(30, 30))}, {}};
        const Outcome outcome = simulate(shot, preset("realistic"));
        QCOMPARE_EQ(outcome.end, End::Rest);
        QCOMPARE_LT(outcome.eventCount, fewEvents);
        QCOMPARE(outcome.finalStates[0].position.z(), poolRadius);
    }

    void anElasticRattleStillCountsTheDigitsOfPi()
    {
        // Galperin: with masses of 10,000 to 1 and no loss there are 314 bounces, and the heavy ball leaves as it came.
        const Shot shot{box(2, 2), {weighing(10, sliding(1, 0.11, {0, -2, 0})), weighing(1e-3, resting(1, 0.05))}, {}};
        Profile frictionless = preset("textbook");
        frictionless.constants.slideFriction = 1e-6;
        const auto isClear = [](const Event &event, const Outcome &) { return event.time > 0.1; };
        const Outcome outcome = Simulator().run(shot, resolverOf(frictionless), {.stopAfter = isClear});
        QCOMPARE(countOf(outcome, EventType::BallBall), 314U / 2);
    }

    void aGreatPackTakesWorkInProportionToItsEvents()
    {
        const Shot shot = intoPack(30);
        const Outcome outcome = simulate(shot, preset("realistic"));
        QCOMPARE(outcome.end, End::Rest);
        QVERIFY(outcome.changes.size() <= 10 * shot.balls.size() + 32 * outcome.eventCount);
    }

    void aPackPastTheLimitIsRefusedAtItsFirstImpact()
    {
        const Outcome outcome = simulate(intoPack(64), preset("realistic"));
        QCOMPARE_EQ(outcome.end, End::Failed);
        QCOMPARE_EQ(outcome.eventCount, 0);
        VERIFY_MENTIONS(outcome.error, "4097 touching balls in one impact, and the limit is 4000");
    }
};

BAIZE_TEST(TestJams)

} // namespace baize::test

#include "test_jams.moc"
