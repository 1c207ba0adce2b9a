#include "experiments.h"
#include "files/io/storage.h"

#include <nlohmann/json.hpp>

namespace baize::test {

class TestRealistic : public QObject {
    Q_OBJECT

private:
    Resolver m_pool = resolverOf(preset("realistic"));

private slots:
    void throwAndSquirtAreAsMeasured()
    {
        QVERIFY(throwAgainstCut(m_pool).rmsMiss() < 0.7);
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
        const double corner = pocketWidth(m_pool, true).rmsMiss();
        QCOMPARE_LT(corner, 0.53); // so that it gets no worse
        QEXPECT_FAIL("", "The corner pocket misses its aim, as docs/reference/validation.md says", Continue);
        QCOMPARE_LT(corner, 0.5);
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
