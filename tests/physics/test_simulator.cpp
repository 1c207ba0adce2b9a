#include "checks/audit.h"
#include "checks/random_shots.h"
#include "support/fixtures.h"

namespace baize::test {

class TestSimulator : public QObject {
    Q_OBJECT

private slots:
    void aCollisionComesWhenTheEquationsSay()
    {
        const Outcome outcome
            = simulate({openCloth(), {rolling(30, 30, {1, 0, 0}), resting(31, 30)}, {}}, preset("textbook"));
        const double way = 1 - 2 * poolRadius;
        QCOMPARE(outcome.events.front().type, EventType::BallBall);
        COMPARE_NEAR(outcome.events.front().time, (1 - std::sqrt(1 - 2 * 0.0981 * way)) / 0.0981, 1e-9);
    }

    void aMissingModelFailsTheRunAndIsNamed()
    {
        const Shot shot{openCloth(), {resting(30, 30)}, Strike{0, {.speed = 1}}};
        const auto without = [&](auto role) {
            Resolver resolver = resolverOf(preset("classic-2d"));
            resolver.*role = {};
            const Outcome outcome = Simulator().run(shot, resolver);
            return outcome.end == End::Failed && outcome.finalStates.size() == 1 ? outcome.error : "it did not fail";
        };
        VERIFY_MENTIONS(without(&Resolver::cueStrike), "the cue_strike model is missing");
        VERIFY_MENTIONS(without(&Resolver::ballBall), "the ball_ball model is missing");
        VERIFY_MENTIONS(without(&Resolver::ballFriction), "the ball_friction model is missing");
        VERIFY_MENTIONS(without(&Resolver::cluster), "the cluster model is missing");
        VERIFY_MENTIONS(without(&Resolver::linearCushion), "the linear_cushion model is missing");
        VERIFY_MENTIONS(without(&Resolver::circularCushion), "the circular_cushion model is missing");
        VERIFY_MENTIONS(without(&Resolver::table), "the table model is missing");
        VERIFY_MENTIONS(without(&Resolver::pocket), "the pocket model is missing");
        VERIFY_MENTIONS(without(&Resolver::transition), "the transition model is missing");
    }

    void aGrazeIsToldFromAMiss()
    {
        for (const double overlap : {1e-6, -1e-6}) {
            const Shot shot{openCloth(), {rolling(30, 30, {2, 0, 0}), resting(31, 30 + 2 * poolRadius - overlap)}, {}};
            QCOMPARE(countOf(simulate(shot, preset("classic-2d")), EventType::BallBall), overlap > 0 ? 1U : 0U);
        }
    }

    void aBallRollsAlongTheRailPastTheSidePocketUntouched()
    {
        const Outcome outcome
            = simulate({tableNamed("pool-9ft"), {rolling(0.6, poolRadius, {1, 0, 0})}, {}}, preset("classic-2d"));
        QVERIFY(outcome.changes.front().before.position.x() > 2.4);
        QCOMPARE(outcome.finalStates[0].motion, Motion::Pocketed);
    }

    void aBallAtRestStaysThere()
    {
        // Rounding once left such a ball a speed of 1e-10 m/s, and it left the table centuries later.
        const Shot shot{tableNamed("pool-9ft"), {sliding(1, 1, {1e-10, 0, 0})}, {}};
        QCOMPARE(simulate(shot, preset("classic-2d")).eventCount, 0U);
    }

    void untidyContactsEndLawfully_data()
    {
        QTest::addColumn<std::vector<Ball>>("balls");
        const double r = poolRadius;
        const auto dropped = [](double x, double y) { return Ball{{.position = {x, y, 0.2}}, {}}; };
        QTest::newRow("spin holds a ball on the rail") << std::vector{sliding(0.7, r, Vec3::Zero(), {130, 0, 0})};
        QTest::newRow("spin pins a ball on the rail")
            << std::vector{sliding(0.7, 3 * r, Vec3::Zero(), {150, 0, 0}), resting(0.7, r)};
        QTest::newRow("two hit at once") << std::vector{rolling(0.5, 0.6, {2, 0, 0}), resting(1, 0.6 + r),
                                                        resting(1, 0.6 - r)};
        QTest::newRow("a frozen line ends on the rail")
            << std::vector{rolling(0.7, 0.6, {0, -4, 0}), resting(0.7, 5 * r), resting(0.7, 3 * r), resting(0.7, r)};
        QTest::newRow("balanced on another") << std::vector{dropped(1, 0.6), resting(1, 0.6)};
        QTest::newRow("between a ball and the rail") << std::vector{dropped(0.7, 0.035), resting(0.7, 0.07)};
        std::vector<Ball> rack = frozenRack();
        rack[0] = dropped(1.99, 0.64);
        QTest::newRow("dropped on a frozen rack") << rack;
    }

    void untidyContactsEndLawfully()
    {
        QFETCH(std::vector<Ball>, balls);
        const Shot shot{tableNamed("pool-9ft"), balls, {}};
        for (const char *cluster : {"hertz", "pairwise"}) {
            const Outcome outcome = simulate(shot, with(preset("realistic"), "cluster", cluster));
            const auto breach = audit(shot, preset("realistic"), outcome);
            QVERIFY2(!breach, breach ? breach->detail.c_str() : "");
            for (const BallState &state : outcome.finalStates)
                QVERIFY(!isInPlay(state.motion) || state.position.z() == poolRadius);
        }
    }

    void aLastingContactPushesWithTheRightForce()
    {
        // The driver's cloth friction μg moves both balls, and the other slides against as much, so with the
        // other ball's own rolling they share: a(1 + 7/5) = μs·g, less a little rolling resistance.
        const Shot shot{
            openCloth(), {sliding(30, 30, Vec3::Zero(), {0, 120, 0}), resting(30 + 2 * poolRadius, 30)}, {}};
        const Outcome outcome = simulate(shot, with(preset("classic-2d"), "ball_ball", "frictionless_inelastic"));
        const auto event = std::ranges::find_if(outcome.events, [](const Event &each) { return each.time > 0.3; });
        const double speed = outcome.changesOf(*event).front().after.velocity.x();
        COMPARE_NEAR(speed / event->time, 0.2 * 9.81 / 2.4, 0.06);
    }

    void onlyTheThreeDimensionalCueJumps()
    {
        const Shot shot{openCloth(),
                        {resting(30, 30), resting(30.3, 30)},
                        Strike{0, {.speed = 5, .elevation = 45 * degree, .cue = Cue::Jump}}};
        QCOMPARE(countOf(simulate(shot, preset("realistic")), EventType::BallBall), 0U);
        const Outcome clamped = simulate(shot, preset("classic-2d"));
        QVERIFY(countOf(clamped, EventType::BallBall) > 0);
        QCOMPARE(countOf(clamped, EventType::Table), 0U);
    }

    void flightsEndWhereTheyShould_data()
    {
        QTest::addColumn<Vec3>("position");
        QTest::addColumn<Vec3>("velocity");
        QTest::addColumn<EventType>("first");
        QTest::newRow("over the rail") << Vec3(2.4, 0.6, 0.15) << Vec3(3, 0, 0) << EventType::OffTable;
        QTest::newRow("onto the nose") << Vec3(2.49, 0.6, 0.05) << Vec3(2, 0, 0) << EventType::LinearCushion;
        QTest::newRow("into a pocket") << Vec3(1.27, 0.05, 0.2) << Vec3(0, -0.6, 0) << EventType::Pocket;
        QTest::newRow("over a pocket") << Vec3(1.27, 0.05, 0.3) << Vec3(0, -3, 0) << EventType::OffTable;
        QTest::newRow("back from over a pocket") << Vec3(1.27, -0.06, 0.3) << Vec3(0, 2, 0) << EventType::Table;
    }

    void flightsEndWhereTheyShould()
    {
        QFETCH(Vec3, position);
        QFETCH(Vec3, velocity);
        const Outcome outcome
            = simulate({tableNamed("pool-9ft"), {{{position, velocity}, {}}}, {}}, preset("realistic"));
        QTEST(outcome.events.front().type, "first");
    }

    void aBallThatFindsAGapInTheCushionsIsOffTheTable()
    {
        const Table fenceless({.length = 1, .width = 1, .noseHeight = 0.0363, .lines = {}, .arcs = {}, .pockets = {}});
        const Outcome outcome = simulate({fenceless, {rolling(0.5, 0.5, {2, 0, 0})}, {}}, preset("classic-2d"));
        QCOMPARE(outcome.finalStates[0].motion, Motion::OffTable);
    }

    void aUsedWorkspaceGivesTheSameBits()
    {
        const Resolver resolver = resolverOf(preset("realistic"));
        Random random(2);
        Simulator used;
        for (int trial = 0; trial < 100; ++trial) {
            const Shot shot = randomShot(random);
            const Outcome fresh = Simulator().run(shot, resolver);
            QVERIFY(used.run(shot, resolver) == fresh);
            const Outcome &bare = used.run(shot, resolver, {.recordEvents = false});
            QVERIFY(bare.events.empty());
            QCOMPARE_EQ(bare.finalStates, fresh.finalStates);
        }
    }

    void aRunCanStopEarlyOrAtItsLimit()
    {
        const Shot shot{tableNamed("pool-9ft"), frozenRack(), Strike{0, {.speed = 5}}};
        const Resolver resolver = resolverOf(preset("classic-2d"));
        Simulator simulator;
        const auto isHit = [](const Event &event, const Outcome &) { return event.type == EventType::BallBall; };
        const Outcome &early = simulator.run(shot, resolver, {.stopAfter = isHit});
        QCOMPARE(early.end, End::Interrupted);
        QCOMPARE(early.eventCount, 2U);
        const Outcome &limited = simulator.run(shot, resolver, {.eventLimit = 10});
        QCOMPARE(limited.end, End::EventLimit);
        QVERIFY(std::ranges::all_of(limited.finalStates, [](const auto &state) { return state.velocity.isZero(); }));
    }

    void aCrowdOnTheGridMissesNoCollision()
    {
        Random random(3);
        TablePreset yard = *findTablePreset("carom");
        yard.length = yard.width = 2.4;
        Shot shot{Table(buildGeometry(yard)), {}, {}};
        for (int row = 0; row < 12; ++row) {
            for (int column = 0; column < 12; ++column)
                shot.balls.push_back(
                    rolling(0.1 + 0.2 * row, 0.1 + 0.2 * column, random.between(0, 3) * random.heading()));
        }
        const Outcome outcome = simulate(shot, preset("realistic"));
        QVERIFY(countOf(outcome, EventType::BallBall) > 300);
        const auto breach = audit(shot, preset("realistic"), outcome);
        QVERIFY2(!breach, breach ? breach->detail.c_str() : "");
    }
};

BAIZE_TEST(TestSimulator)

} // namespace baize::test

#include "test_simulator.moc"
