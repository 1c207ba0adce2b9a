#include "ai/appraisal.h"
#include "ai/fitted_odds.h"
#include "support/bout.h"
#include "support/fixtures.h"
#include "support/registry.h"

namespace baize::test {

class TestOdds : public QObject {
    Q_OBJECT

    static constexpr ai::Form coin{0.5, 0.5, 0, 0};

    static double chanceIn(const Bout &bout, Level first, Level second)
    {
        return ai::Appraiser(bout.setup, {1.0 * rungOf(first).rating, 1.0 * rungOf(second).rating})
            .chancesIn(bout.standing.verdict)(0);
    }

private slots:
    void aRaceOfPotsIsAsWorkedByHand()
    {
        ai::PotRace own(ai::PotRace::Terms{{coin, coin}});
        // One each: p / (1 - (1 - p)(1 - r)).
        COMPARE_NEAR(own.outlookFor(0, {1, 1}).goingOn(0), 2.0 / 3, 1e-12);
        COMPARE_NEAR(own.outlookFor(0, {1, 1}).passed(0), 1.0 / 3, 1e-12);
        // Two against one: A = A(1, 1) / 2 + A / 4.
        COMPARE_NEAR(own.outlookFor(0, {2, 1}).goingOn(0), 4.0 / 9, 1e-12);
        // Two that both play at: the first goes to each as the last does, so 2/3 of 2/3 and 1/3 of 1/3.
        COMPARE_NEAR(ai::PotRace({{coin, coin}, true}).outlookFor(0, {2, 2}).goingOn(0), 5.0 / 9, 1e-12);
        // The other player levels with two in a row, and then wins half of the shoot-outs.
        COMPARE_NEAR(ai::PotRace({{coin, coin}, false, 0}).outlookFor(0, {1, 2}).scored(0), 1 - 0.25 / 2, 1e-12);
    }

    void aVeryLongRaceStillRewardsEachPoint()
    {
        ai::PotRace race(ai::PotRace::Terms{{coin, coin}});
        QCOMPARE_GT(race.outlookFor(0, {9'999, 10'000}).goingOn(0), race.outlookFor(0, {10'000, 10'000}).goingOn(0));
    }

    void theEndOfAFrameIsAsWorkedByHand()
    {
        const ai::FrameRace clean({coin, coin});
        // Whoever pots the black wins a close frame, and nobody can pot their way back from 14 behind on the pink.
        COMPARE_NEAR(clean.outlookFor(0, {0, 7, false, -3}, 7).goingOn(0), 2.0 / 3, 1e-6);
        COMPARE_NEAR(clean.outlookFor(0, {0, 7, false, -7}, 7).scored(0), 0.5, 1e-6);
        QCOMPARE_EQ(clean.outlookFor(0, {0, 6, false, -14}, 6).goingOn(0), 0);

        const ai::Outlook hunting = ai::FrameRace({coin, {0.5, 0.5, 0.2, 0.2}}).outlookFor(0, {0, 6, false, -14}, 6);
        QCOMPARE_EQ(hunting.scored(0), 0);
        QCOMPARE_GT(hunting.passed(0), 0);
        // The leader must foul, which is 0.1 of their shots, before they pot the pink, which is 0.5.
        QCOMPARE_LT(hunting.passed(0), 0.1 / (0.1 + 0.5));
    }

    void aFrameThatTheRulesHaveDecidedIsExact()
    {
        Bout bout("snooker");
        bout.withOnly({"black"}).put("cue", 3, 0.9).rack().points = {40, 48};
        QCOMPARE_EQ(chanceIn(bout, Level::Champion, Level::Novice), 0);
        bout.rack().points = {48, 40};
        QCOMPARE_EQ(chanceIn(bout, Level::Novice, Level::Champion), 1);
        bout.rack().points = {41, 48};
        QCOMPARE_GT(chanceIn(bout, Level::Club, Level::Club), 0);
    }

    void everyGameHasItsOwnFitAndFavoursTheBetterPlayer()
    {
        for (const Game *game : twoPlayerGames()) {
            QVERIFY2(std::ranges::count(ai::fittedOdds, game->info().id, &ai::FittedOdds::game) == 1,
                     game->info().id.data());
            const Bout bout(game->info().id, game->info().usualRace);
            COMPARE_NEAR(chanceIn(bout, Level::Club, Level::Club), 0.5, 0.1);
            QCOMPARE_LT(chanceIn(bout, Level::Regular, Level::Champion), 0.05);
            for (std::size_t level = 1; level < levelNames.size(); ++level)
                QVERIFY2(chanceIn(bout, static_cast<Level>(level), Level::Club)
                             > chanceIn(bout, static_cast<Level>(level - 1), Level::Club),
                         game->info().id.data());
        }
    }

    void theChancesOfAnyPositionAddUpAndRiseWithTheScore()
    {
        Random random(1);
        for (int count = 0; count < 20; ++count) {
            Bout bout("snooker");
            Rack &rack = bout.afterTheBreak().rack();
            for (std::size_t red = random.below(16); red > 0; --red)
                rack.layout.balls[red].state.motion = Motion::Pocketed;
            rack.points = {static_cast<int>(random.below(60)), static_cast<int>(random.below(60))};
            ai::Appraiser appraiser(bout.setup, {random.between(0, 1300), random.between(0, 1300)});
            const ai::Chances before = appraiser.chancesIn(rack);
            COMPARE_NEAR(before.sum(), 1, 1e-9);
            rack.points[0] += 4;
            QCOMPARE_GT(ai::logOddsFor(appraiser.chancesIn(rack), 0), ai::logOddsFor(before, 0));
        }
    }
};

BAIZE_TEST(TestOdds)

} // namespace baize::test

#include "test_odds.moc"
