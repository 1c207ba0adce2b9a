#include "experiments.h"
#include "files/io/storage.h"

#include <nlohmann/json.hpp>

namespace baize::test {

class TestRealistic : public QObject {
    Q_OBJECT

private:
    Resolver m_pool = resolverOf(preset("realistic"));
    Resolver m_snooker = resolverOf(preset("realistic", TableKind::Snooker));
    Resolver m_english = resolverOf(preset("realistic", TableKind::English));

private slots:
    void aRollingBallLeavesACushionAtTheMeasuredAngles()
    {
        Experiment angles = rollingRebounds(m_pool);
        angles.series.pop_back();
        QCOMPARE_LT(angles.rmsMiss(), 1.5);
        QCOMPARE_LT(angles.only(true).rmsMiss(), 1.5);
    }

    void reverseSideComesUpShortOnEveryTable()
    {
        for (const Series &series : {reverseSide(m_pool, "pool-9ft"), reverseSide(m_snooker, "snooker"),
                                     reverseSide(m_english, "english-7ft")}) {
            for (const Reading &reading : series.readings)
                QCOMPARE_GT(reading.simulated, 3);
        }
    }

    void aRoundedCornerRejectsPace()
    {
        for (const double distance : {0.4, 0.6, 0.9}) {
            for (const Series &series : {windowsDownTheRail(m_snooker, "snooker", distance),
                                         windowsDownTheRail(m_english, "english-7ft", distance)}) {
                QCOMPARE_GT(series.readings[0].simulated, series.readings[1].simulated);
                QCOMPARE_GT(series.readings[1].simulated, series.readings[3].simulated);
            }
        }
    }

    void breaksFromATriangleGoAsRealOnesDo()
    {
        constexpr auto triangle = static_cast<std::size_t>(Racking::Triangle);
        for (const Series &series : centreBallOnTheBreak(m_pool, 600).series)
            QCOMPARE_LT(series.readings[triangle].simulated, 4);
        QCOMPARE_GT(pottingBreaks(m_pool, m_english, 600).series.back().readings[triangle].simulated, 50);
    }

    void aProfileThatTunedTheOldFrictionStillOpens()
    {
        const Json stored = parseText(R"({"models": {"ball_friction": {"c": 1}}})");
        const ModelChoice friction
            = physicsOf(readProfileSet(Node(stored)).on(TableKind::Pool))->profile.models.at("ball_friction");
        QCOMPARE(friction, (ModelChoice{"alciatore", {{"a", 0.0217}, {"b", 0.0893}, {"c", 1.0}}}));
    }

    void anEnglishTableTakesSnookersChangesAndThenItsOwn()
    {
        const ProfileSet profiles = readProfileSet(Node(parseText(
            R"({"tables": {"snooker": {"constants": {"gravity": 5, "cue_mass": 1}}, "english": {"constants": {"gravity": 6}}}})")));
        QCOMPARE(profiles.on(TableKind::English).constants.cueMass, 1.0);
        QCOMPARE(profiles.on(TableKind::English).constants.gravity, 6.0);
        QCOMPARE(profiles.on(TableKind::Snooker).constants.gravity, 5.0);
        QCOMPARE(readProfileSet(Node(changesToJson(profiles))), profiles);
    }

    void throwAndSquirtAreAsMeasured()
    {
        QVERIFY(throwAgainstCut(m_pool).rmsMiss() < 0.7);
        QCOMPARE_LT(throwWithSide(m_pool).rmsMiss(), 0.9);
        QVERIFY(squirt(m_pool).worstMiss() < 0.4);
    }

    void theSnookerCushionIsAsMeasured()
    {
        QVERIFY(snookerRebound(resolverOf(preset("realistic", TableKind::Snooker))).rmsMiss() < 0.06);
    }

    void banksAndKicksArriveWherePlayersExpect()
    {
        QCOMPARE(slidingBanks(m_pool).worstMiss(), 0.0);
        const Experiment kicks = cornerFive(m_pool, resolverOf(preset("realistic", TableKind::Carom)));
        for (const Reading &reading : kicks.series.front().readings)
            QVERIFY(std::abs(reading.miss()) < 0.5);
    }

    void theTableIsAsLivelyAsAMatchTable()
    {
        QCOMPARE(tableLengths(m_pool).series.front().readings[1].miss(), 0.0);
        QCOMPARE(breaks(m_pool, 600).worstMiss(), 0.0);
    }

    void theTipPressesAndTheBallJumpsAsMeasured()
    {
        QVERIFY(tipContactTime(m_pool).worstMiss() < 0.1);
        QCOMPARE(jumps(m_pool).worstMiss(), 0.0);
    }

    void pocketsAreAboutAsWideAsTheirGeometrySays()
    {
        QCOMPARE_LT(pocketWidth(m_pool, false).rmsMiss(), 0.5);
        const Experiment corner = pocketWidth(m_pool, true);
        // A slow ball that brushes the rail hugs it, as the measured angles say, and the geometry leaves that out.
        QCOMPARE_LT((Experiment{{}, {}, {}, {}, {corner.series.back()}}.rmsMiss()), 0.5);
        QCOMPARE_LT(corner.rmsMiss(), 0.91); // so that it gets no worse
        QEXPECT_FAIL("", "The corner pocket misses its aim, as docs/reference/validation.md says", Continue);
        QCOMPARE_LT(corner.rmsMiss(), 0.5);
    }

    void theConditionsAreSlowerAndFaster()
    {
        const auto lengths = [](const char *name) {
            return tableLengths(resolverOf(preset(name))).series.front().readings[1].simulated;
        };
        QCOMPARE_LT(lengths("slow-bar"), lengths("realistic"));
        QCOMPARE_LT(lengths("realistic"), lengths("fast-tournament"));
    }

    void aChangeHoldsOnEveryTableAndTheRestFollowsThePreset()
    {
        const auto shotOn = [](const char *table) {
            const std::string shot = fmt::format(
                R"({{"table": "{}", "physics": {{"constants": {{"gravity": 5}}}}, "balls": [{{"id": 1, "position": [1, 1]}}]}})",
                table);
            return parseText(runSim({"run", "-"}, shot.c_str()).out)["shot"]["physics"]["constants"];
        };
        QCOMPARE(shotOn("carom")["gravity"].get<double>(), 5.0);
        QCOMPARE(shotOn("carom")["roll_friction"].get<double>(),
                 preset("realistic", TableKind::Carom).constants.rollFriction);
        QCOMPARE(shotOn("snooker")["roll_friction"].get<double>(), 0.0128); // Mathavan 2009
    }
};

BAIZE_TEST(TestRealistic)

} // namespace baize::test

#include "test_realistic.moc"
