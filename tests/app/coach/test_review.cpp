#include "coach/rack_odds.h"
#include "files/formats/match_stream.h"
#include "files/formats/review_file.h"
#include "files/io/storage.h"
#include "play/match_controller.h"
#include "play/reviewing.h"
#include "play/selfplay.h"
#include "support/bout.h"
#include "support/fixtures.h"
#include "support/registry.h"
#include "validation/coaching.h"

#include <QTemporaryDir>
#include <QThreadPool>

namespace baize::test {

class TestReview : public QObject {
    Q_OBJECT

    /// Of one stroke, between two team captains.
    static coach::ShotReview verdictOn(const Bout &bout, const Stroke &stroke)
    {
        MatchController match(bout.file(), usualPhysics());
        valueOf(match.act(Seat::both(), action::Shoot{stroke}));
        const coach::ShotInContext inContext = coach::shotInContextAt(match.snapshot()->history, 1).value();
        const std::atomic<bool> isCancelled = false;
        const auto physics = usualPhysics();
        ai::Rehearsal rehearsal(inContext.setup, inContext.rack, physics->resolver, isCancelled);
        const coach::RatingEstimate captain{908, 0, 1};
        coach::ShotReview shot;
        coach::judgeShot(shot, inContext, coach::intentsOf(inContext, rehearsal), {{captain, captain}, true, 10},
                         physics->resolver, isCancelled);
        return shot;
    }

    /// The 9 lies straight on to a corner, 40 cm from it.
    static Bout easyNine()
    {
        Bout bout("9-ball");
        bout.withOnly({"9"}).put("9", 2.24, 0.97).put("cue", 1.94, 0.67);
        return bout;
    }

private slots:
    void aRaceOfPotsIsAsWorkedByHand()
    {
        // One each: p / (1 - (1 - p)(1 - r)).
        COMPARE_NEAR(coach::chanceIn({{1, 1}, {0.5, 0.5}, false}, 0.5), 2.0 / 3, 1e-12);
        COMPARE_NEAR(coach::chanceIn({{1, 1}, {0.5, 0.5}, false}, 0), 1.0 / 3, 1e-12);
        // Two against one: A = A(1, 1) / 2 + A / 4.
        COMPARE_NEAR(coach::chanceIn({{2, 1}, {0.5, 0.5}, false}, 0.5), 4.0 / 9, 1e-12);
        // Two that both play at: the first goes to each as the last does, so 2/3 of 2/3 and 1/3 of 1/3.
        COMPARE_NEAR(coach::chanceIn({{2, 2}, {0.5, 0.5}, true}, 0.5), 5.0 / 9, 1e-12);
    }

    void anEasyPotIsBestIfMadeAndABlunderOfTheStrokeIfNot()
    {
        const coach::ShotReview made = verdictOn(easyNine(), {1.5, 45 * degree, 0, 0, -0.3});
        QVERIFY(made.isSuccess);
        QCOMPARE_GT(made.chance, 0.85);
        QCOMPARE_EQ(made.winning[1], 1);
        QCOMPARE(made.grade, coach::ShotGrade::Best);

        const coach::ShotReview missed = verdictOn(easyNine(), {1.5, 46.2 * degree, 0, 0, -0.3});
        QCOMPARE(missed.tried, coach::Tried::Pot);
        QVERIFY(!missed.isSuccess);
        QCOMPARE_LT(missed.swing(), -0.2);
        COMPARE_NEAR(missed.chance, made.chance, 0.02);
        QCOMPARE(missed.grade, coach::ShotGrade::Blunder);
        QCOMPARE(missed.fault, coach::Fault::Execution);
        QCOMPARE(missed.technique, Technique::Straight);
    }

    void playingSafeOffAnEasyPotIsAFaultOfChoiceWithThatPotAsTheBetterShot()
    {
        const coach::ShotReview shot = verdictOn(easyNine(), {1, 49.5 * degree});
        QCOMPARE(shot.tried, coach::Tried::Safety);
        QCOMPARE(shot.fault, coach::Fault::Choice);
        QCOMPARE(shot.better.value().idea.pocket, 3U);
        QCOMPARE(shot.goal.play, Goal::Play::Score);
    }

    void aMissThatDropsSomewhereElseIsAFluke()
    {
        int flukes = 0;
        for (int count = 0; count < 400 && flukes < 3; ++count) {
            Bout bout = easyNine();
            const Stroke stroke{4 + 0.005 * count, (count % 2 == 0 ? 47.5 : 42.5) * degree, 0, 0, -0.3};
            if (Bout(bout).strike(stroke).rack.winner != 0U)
                continue;
            const coach::ShotReview shot = verdictOn(bout, stroke);
            QCOMPARE(shot.grade, coach::ShotGrade::Fluke);
            ++flukes;
        }
        QVERIFY(flukes > 0);
    }

    /// `./run validate-coach` does this for every level, and for the chances of winning.
    void tenRacksRateALevelAndStateTrueChances()
    {
        Forecasts forecasts;
        for (const Level level : {Level::Beginner, Level::Regular, Level::Captain, Level::SemiPro, Level::Champion}) {
            const coach::Review review = reviewOf(selfPlayed({level, level}, 10, 7));
            forecasts.addShotsOf(review);
            const auto missOf
                = [&](std::size_t player) { return std::abs(review.players.at(player).rating - rungOf(level).rating); };
            const auto [better, worse] = std::minmax({missOf(0), missOf(1)});
            QCOMPARE_LE(better, 100);
            QCOMPARE_LE(worse, 130); // so that the known miss gets no worse
            if (level == Level::SemiPro)
                QEXPECT_FAIL("", "This estimate misses its aim, as docs/reference/validation.md says", Continue);
            QCOMPARE_LE(worse, 100);
            QCOMPARE(review.shots.back().rack, 10);
        }
        for (const auto &[stated, happened, count] : forecasts.fifths()) {
            const double chance = stated / count;
            COMPARE_NEAR(1.0 * happened / count, chance, 0.07 + 2 * std::sqrt(chance * (1 - chance) / count));
        }
    }

    void everyGameIsReviewedShotByShot()
    {
        for (const Game *game : twoPlayerGames()) {
            const MatchSetup setup{
                game, tablesFor(*game).front(),       {"A", "B"}, game->info().scoring == Scoring::Points ? 2 : 1,
                3,    {Level::League, Level::League}, {},         {.hasLag = true}};
            MatchHistory history
                = valueOf(playRack(setup, 0, physicsOf(preset("realistic", game->info().table)))).history.value();
            history.goTo(std::min<std::size_t>(history.cursor(), 10));
            const coach::Review review = reviewOf({&history, 1});
            QVERIFY(!review.shots.empty());
            QCOMPARE_GT(review.shots.front().number, 2);
            QVERIFY(review.fits(history));
            for (const coach::ShotReview &shot : review.shots) {
                for (const double chance : {shot.chance, shot.winning[0], shot.winning[1]}) {
                    QVERIFY2(chance >= 0, game->info().id.data());
                    QVERIFY2(chance <= 1, game->info().id.data());
                }
                QCOMPARE(shot.fault != coach::Fault::None, shot.isError());
            }
        }
    }

    void itIsTheSameOnOneThreadAndReadsBack()
    {
        const auto racks = selfPlayed({Level::County, Level::County}, 1, 5);
        QThreadPool one;
        one.setMaxThreadCount(1);
        double done = 0;
        const Json alone = toJson(
            valueOf(reviewMatches(racks, catalog(), one, [&](double share) { done = share; }, false)), {"A", "B"});
        COMPARE_NEAR(done, 1, 1e-9);
        QCOMPARE(toLine(alone), toLine(toJson(reviewOf(racks), {"A", "B"})));
        QVERIFY(toJson(readReview(Node(alone)), {"A", "B"})["shots"] == alone["shots"]);

        std::atomic<bool> isCancelled = false;
        const auto stopped
            = reviewMatches(racks, catalog(), one, [&](double share) { isCancelled = share > 0.3; }, isCancelled);
        QCOMPARE(stopped.error().code, Error::Code::Cancelled);
        VERIFY_MENTIONS(refusalOf(reviewMatches(racks, Catalog(), one, [](double) {}, false)), "timed_stroke");
    }

    void playersAreMatchedByName()
    {
        auto racks = selfPlayed({Level::Pro, Level::Beginner}, 1, 5);
        racks.push_back(selfPlayed({Level::Beginner, Level::Pro}, 1, 6).front());
        racks[0].setup.names = {"Strong", "Weak"};
        racks[1].setup.names = {"weak", "Strong"};
        const coach::Review both = reviewOf(racks);
        const coach::Review second = reviewOf(std::span(racks).last(1));
        const int strongShots = reviewOf(std::span(racks).first(1)).players[0].shots + second.players[1].shots;
        QCOMPARE(both.players[0].shots, strongShots);
        QVERIFY(both.players[0].rating > both.players[1].rating + 400);
        // The last shot ends the rack, and the graph is still the first player's.
        QCOMPARE(both.shots.back().player, 1 - second.shots.back().player);
        QCOMPARE(both.shots.back().winning[1], 1 - second.shots.back().winning[1]);

        racks[1].setup.names[0] = "Other";
        QThreadPool pool;
        VERIFY_MENTIONS(refusalOf(reviewMatches(
                            racks, catalog(), pool, [](double) {}, false)),
                        R"(its players are "Other" and "Strong"; expected "Strong" and "Weak")");
    }

    void theFirstVersionsSampleOpens()
    {
        const coach::Review review = readReview(Node(parseFile(samplePath("v1/review.json"))));
        QVERIFY(review.players[0].shots > 0);
        QVERIFY(
            std::ranges::any_of(review.shots, [](const coach::ShotReview &shot) { return shot.better.has_value(); }));
    }

    void theCommandPrintsTheSameAndNamesWhatItRefuses()
    {
        const QTemporaryDir folder;
        const auto racks = selfPlayed({Level::County, Level::County}, 1, 5);
        valueOf(saveMatch(folder.filePath("rack.json"), racks.front()));
        const Finished run = runSim({"review", folder.filePath("rack.json")});
        QCOMPARE(run.status, 0);
        const Json printed = linesOf(run.out).at(0);
        const coach::Review review = reviewOf(racks);
        QCOMPARE(printed["shots"].size(), review.shots.size());
        QCOMPARE(printed["shots"][0]["success"].get<bool>(), review.shots[0].isSuccess);
        COMPARE_NEAR(printed["players"][0]["rating"].get<double>(), review.players[0].rating, 1);

        const Finished refused = runSim({"review", samplePath("v1/shot.json")});
        QCOMPARE(refused.status, 1);
        VERIFY_MENTIONS(refused.err, "shot.json");
        VERIFY_MENTIONS(refused.err, "baize-match");
    }
};

BAIZE_TEST(TestReview)

} // namespace baize::test

#include "test_review.moc"
