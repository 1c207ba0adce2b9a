#include "checks/audit.h"
#include "checks/lost_balls.h"
#include "support/fixtures.h"
#include "table/event_types.h"

#include <baize/physics/replay.h>
#include <baize/physics/table_plan.h>

namespace baize::test {

class TestSolidTable : public QObject {
    Q_OBJECT

private:
    [[nodiscard]] Shot thrown(const Vec3 &position, const Vec3 &velocity, const Vec3 &spin = Vec3::Zero()) const
    {
        return {m_table, {{{position, velocity, spin, Motion::Airborne}, {}}}, {}};
    }

    [[nodiscard]] Outcome play(const Shot &shot) const { return Simulator().run(shot, m_resolver); }

    /// A rolling ball, from 0.25 m away, at about the mouth of the side pocket or the corner.
    [[nodiscard]] Shot atPocket(Random &random, double speed) const
    {
        const bool isCorner = random.chance(0.5);
        const Vec3 way = headingOf(((isCorner ? 225 : 270) + random.within(isCorner ? 30 : 55)) * degree);
        const Vec3 start = (isCorner ? Vec3(0.04, 0.04, 0) : Vec3(1.27, 0, 0)) - 0.25 * way
                           + random.within(0.04) * way.cross(Vec3::UnitZ());
        return {m_table, {rolling(start.x(), start.y(), speed * way)}, {}};
    }

    Table m_table = tableNamed("pool-9ft");
    Profile m_profile = preset("realistic");
    Resolver m_resolver = resolverOf(m_profile);

private slots:
    void aBallFallsOnTheRailAsGalileoSaysAndDiesThere()
    {
        const double top = 0.0363 + railAboveNose + poolRadius;
        const Outcome outcome = play(thrown({0.6, -0.1, top + 0.1}, Vec3::Zero()));
        const Event &first = outcome.events.front();
        COMPARE_NEAR(first.time, std::sqrt(2 * 0.1 / 9.81), 1e-9);
        QCOMPARE(featureOf(m_table, first), "rail");
        COMPARE_NEAR(outcome.changes.front().after.velocity.z(), 0.5 * std::sqrt(2 * 9.81 * 0.1), 1e-9);
        QCOMPARE(outcome.events.back().type, EventType::OffTable);
        COMPARE_NEAR(outcome.finalStates[0].position.z(), top, 1e-9);
    }

    void aBallOnACushionsTopRollsBackIntoPlay()
    {
        const Outcome outcome = play(thrown({0.6, -0.03, 0.075}, Vec3::Zero()));
        QCOMPARE(featureOf(m_table, outcome.events.front()), "right-head.top");
        QCOMPARE(outcome.finalStates[0].motion, Motion::Stationary);
        QCOMPARE_GT(outcome.finalStates[0].position.y(), poolRadius);
        QCOMPARE_LT(outcome.eventCount, 100);
    }

    void aBallRunsAlongTheRailAndDropsInThePocket()
    {
        const Outcome outcome = play(thrown({0.5, -0.075, 0.073}, {0.8, 0, 0}, {0, 0.8 / poolRadius, 0}));
        QCOMPARE(featureOf(m_table, outcome.events.back()), "side-right");
        QVERIFY(outcome.eventCount < 300);
    }

    void aBallIsOffOnlyPastTheRailsOuterEdge()
    {
        const Outcome outcome = play(thrown({0.6, 0.1, 0.15}, {0, -3, 1}));
        QCOMPARE(outcome.events.front().type, EventType::OffTable);
        COMPARE_NEAR(outcome.finalStates[0].position.y(), -railWidth, 1e-9);
        QCOMPARE(play(thrown({0.6, -0.05, 0.15}, {0, 0.5, 1})).finalStates[0].motion, Motion::Stationary);
    }

    void aBallThatSkimsIntoAPocketMeetsItsBackAndDrops()
    {
        const Shot shot = thrown({1.27, 0.03, poolRadius + 0.013}, {0, -5, 0.1});
        const Outcome outcome = play(shot);
        QCOMPARE(featureOf(m_table, outcome.events.front()), "side-right.back");
        QVERIFY(outcome.changes.front().after.velocity.z() < -0.5);
        QCOMPARE(outcome.finalStates[0].motion, Motion::Pocketed);

        // The replay follows it below the cloth.
        const double late = outcome.duration - 1e-9;
        const Vec3 place = Replay(shot, m_profile.constants, outcome).stateAt(0, late).position;
        QCOMPARE_LT(place.z(), poolRadius - 0.005);
        QCOMPARE_LT((place - outcome.changes.back().before.position).norm(), 1e-6);
    }

    void anOrdinaryPotIsOneEvent() { QCOMPARE(play({m_table, {rolling(1.27, 0.3, {0, -2, 0})}, {}}).eventCount, 1U); }

    void aBallThatIsPottedAtTheRimCouldNotHaveComeBack()
    {
        const Resolver following = resolverOf(with(m_profile, "surface", "leather_and_wood", {{"holding_speed", 0.0}}));
        Random random(1);
        int rattledOut = 0;
        for (int count = 0; count < 2000; ++count) {
            const Shot shot = atPocket(random, random.between(0.3, 6));
            const Outcome outcome = play(shot);
            QCOMPARE(outcome.finalStates[0].motion, Simulator().run(shot, following).finalStates[0].motion);
            rattledOut += countOf(outcome, EventType::Surface) > 0 && isInPlay(outcome.finalStates[0].motion) ? 1 : 0;
        }
        QVERIFY(rattledOut > 0);
    }

    void ballsThrownAtRailsAndPocketsKeepEveryLaw()
    {
        Random random(2);
        std::map<Motion, int> ends;
        for (int count = 0; count < 1500; ++count) {
            const Circle &pocket = m_table.geometry().pockets[random.below(6)];
            const Vec3 start = pocket.center + Vec3(random.within(0.2), random.within(0.2), random.between(0.08, 0.2));
            if (std::max({-start.x(), -start.y(), start.x() - 2.54, start.y() - 1.27}) > railWidth)
                continue;
            const Shot shot = thrown(start, random.vectorWithin(random.between(0, 3)), random.vectorWithin(60));
            const Outcome outcome = play(shot);
            const auto breach = audit(shot, m_profile, outcome);
            QVERIFY2(!breach, breach ? fmt::format("trial {}: {}", count, breach->detail).c_str() : "");
            ++ends[outcome.finalStates[0].motion];
        }
        QCOMPARE_GT(ends[Motion::Stationary], 100);
        QCOMPARE_GT(ends[Motion::Pocketed], 100);
        QCOMPARE_GT(ends[Motion::OffTable], 100);
    }

    void aHopAlongTheRimThatComesDownJustBeyondItLandsOnTheCloth()
    {
        constexpr double rise = 0.05;
        const Circle &hole = m_table.geometry().pockets.front();
        const Vec3 out = headingOf(45 * degree);
        for (const double beyond : {-1e-6, -1e-9, 0.0, 5e-8, 1e-6}) {
            const Vec3 landing = hole.center + (hole.radius + beyond) * out + Vec3(0, 0, poolRadius);
            const Shot shot = thrown(landing - 0.2 * (2 * rise / 9.81) * out, 0.2 * out + Vec3(0, 0, rise));
            const Outcome outcome = play(shot);
            QVERIFY(!audit(shot, m_profile, outcome));
            QCOMPARE_EQ(outcome.finalStates[0].motion, Motion::Stationary);
        }
    }

    void aBallThatWasPutInsideAPocketsBackDrops()
    {
        const Circle &hole = m_table.geometry().pockets.front();
        const Vec3 start = hole.center + 0.06 * headingOf(300 * degree) + Vec3(0, 0, poolRadius);
        const Outcome outcome = play(thrown(start, {0, -5, 0.15}));
        QCOMPARE_EQ(outcome.duration, 0);
        QCOMPARE_EQ(outcome.finalStates[0].motion, Motion::Pocketed);
    }

    void withNoSurfaceModelABallIsOffOverTheNose()
    {
        Profile open = m_profile;
        open.models.erase("surface");
        const Outcome outcome = simulate(thrown({0.6, 0.03, 0.2}, {0, -0.4, 0}), open);
        QCOMPARE_EQ(outcome.eventCount, 1);
        QCOMPARE_LT(std::abs(outcome.finalStates[0].position.y()), 0.002);
    }

    void aRollingBallHardlyClimbsACushion()
    {
        for (const auto &[speed, most] : {std::pair(2.0, 0.002), {4.0, 0.006}, {6.0, 0.012}})
            QVERIFY(highestHop(play({m_table, {rolling(0.6, 1, {0, speed, 0})}, {}}), 0) < most);
    }

    void noLevelStrokeLeavesAnyTableUnderAnyPreset()
    {
        for (const PhysicsPreset &physics : physicsPresets()) {
            for (const TablePreset &table : tablePresets())
                QCOMPARE(countLostBalls(resolverOf(physics.profiles.on(table.kind)), table), 0);
        }
    }

    void aLawfulCushionThatLosesBallsIsNamed()
    {
        const auto physics = physicsOf(with(m_profile, "linear_cushion", "stronge_compliant"));
        const LostBalls lost = findLostBalls(*physics, m_profile, catalog(), defaultTablePreset(), false);
        QCOMPARE_GT(lost.count, levelStrokes / 50);
        QVERIFY(lost.role);
        QCOMPARE(lost.role->key, "linear_cushion");
    }
};

BAIZE_TEST(TestSolidTable)

} // namespace baize::test

#include "test_solid_table.moc"
