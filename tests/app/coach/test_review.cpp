#include "analysis/match_report.h"
#include "files/formats/match_file.h"
#include "files/formats/match_stream.h"
#include "files/formats/review_file.h"
#include "files/io/storage.h"
#include "play/computer.h"
#include "play/match_controller.h"
#include "play/reviewing.h"
#include "play/selfplay.h"
#include "support/bout.h"
#include "support/fixtures.h"
#include "support/registry.h"
#include "text/accounts.h"
#include "text/reviews.h"
#include "validation/coaching.h"

#include <QTemporaryDir>
#include <QThreadPool>

namespace baize::test {

class TestReview : public QObject {
    Q_OBJECT

    /// A match of one stroke, between two people who are rated as team captains.
    static MatchHistory matchOf(Bout bout, const action::Shoot &shoot)
    {
        const PlayerRating captain{908, 100};
        bout.setup.ratings = {captain, captain};
        MatchController match(bout.file(), physicsOf(preset("realistic", bout.setup.table->kind)));
        valueOf(match.act(Seat::both(), shoot));
        return match.snapshot()->history;
    }

    static coach::ShotReview verdictOn(const Bout &bout, const Stroke &stroke, const Call &call = {})
    {
        const MatchHistory match = matchOf(bout, {stroke, call});
        return reviewOf({&match, 1}).shots.at(0);
    }

    static std::string accountOf(const Bout &bout, const Stroke &stroke, const Call &call = {})
    {
        const coach::ShotInContext shot = coach::shotInContextAt(matchOf(bout, {stroke, call}), 1).value();
        const coach::Intent intent = coach::intentOf(shot);
        return inWords(coach::accountOf(shot, intent), intent, shot);
    }

    /// The 9 lies straight on to a corner, 40 cm from it.
    static Bout easyNine()
    {
        Bout bout("9-ball");
        bout.withOnly({"9"}).put("9", 2.24, 0.97).put("cue", 1.94, 0.67);
        return bout;
    }

private slots:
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
        QCOMPARE(shot.tried, coach::Tried::Unclear); // with so easy a pot on, it may as well be a wild miss
        QCOMPARE(shot.fault, coach::Fault::Choice);
        QCOMPARE(shot.better.value().idea.pocket, 3U);
        QCOMPARE(shot.goal.play, Goal::Play::Score);
    }

    void aBallThatDropsAsCalledWasMeantByAnyRoute()
    {
        Random random(1);
        int dropped = 0;
        while (dropped < 12) {
            Bout bout("8-ball");
            bout.withOnly({"1", "2", "8", "9"})
                .put("cue", 1, 0.6)
                .put("1", 1.4, 0.7)
                .put("2", 1.7, 0.5)
                .put("8", 0.2, 1)
                .put("9", 0.3, 0.2);
            const Stroke stroke{random.between(2, 5), random.between(-15, 21) * degree};
            const MatchHistory wild = matchOf(bout, {stroke, {bout.ball("1"), 0}});
            for (const Fact &pot : coach::shotInContextAt(wild, 1).value().record().all(Fact::Kind::Pot)) {
                if (pot.ball != bout.ball("1"))
                    continue;
                ++dropped;
                const coach::ShotReview shot = verdictOn(bout, stroke, {pot.ball, pot.other});
                QVERIFY(shot.tried <= coach::Tried::Combination);
                QVERIFY(shot.hasFailed || shot.grade != coach::ShotGrade::Fluke);
            }
        }
    }

    void aChosenCallIsAPotHoweverWideAndTheScoresheetAgrees()
    {
        Bout bout("8-ball");
        bout.withOnly({"1", "8", "9"}).put("1", 2.24, 0.97).put("cue", 1.94, 0.67).put("8", 0.3, 0.3).put("9", 0.3, 1);
        for (const bool isDeclared : {false, true}) {
            const Call call
                = isDeclared ? Call{.declared = true} : Call{bout.ball("1"), 3, false, Call::Source::Chosen};
            MatchController match(matchOf(bout, {Stroke{0.8, 49.5 * degree}, call}), usualPhysics());
            valueOf(match.act(Seat::both(), action::Shoot{Stroke{0.1, 0}, {bout.ball("9"), 0}}));
            const MatchHistory history = readMatch(Node(toJson(match.snapshot()->history)));
            QCOMPARE(history.at(1)->call, call);
            QCOMPARE(reviewOf({&history, 1}).shots[0].tried, isDeclared ? coach::Tried::Safety : coach::Tried::Pot);
            QCOMPARE(valueOf(reportOn(history, 2, false)).players[0].safeties, isDeclared ? 1 : 0);
        }
    }

    void aCalledKickThatHitsItsBallDidNotMissIt()
    {
        // Off the side cushion, as in a mirror.
        Bout bout("8-ball");
        bout.withOnly({"1", "8", "9"}).put("cue", 1.6, 0.08).put("1", 2.3, 0.1).put("8", 0.3, 0.3).put("9", 0.3, 1);
        int hits = 0;
        for (int tenths = -140; tenths < -80; tenths += 5) {
            const Call call{bout.ball("1"), 2, false, Call::Source::Chosen};
            const auto shot
                = coach::shotInContextAt(matchOf(bout, {Stroke{1, 0.1 * tenths * degree}, call}), 1).value();
            if (shot.record().cueHits().empty() || ai::cushionsJudgedIn(shot.record()) != 1)
                continue;
            ++hits;
            QVERIFY(coach::accountOf(shot, coach::intentOf(shot)).kind != coach::Account::Kind::PassedBall);
        }
        QCOMPARE_GT(hits, 0);
    }

    void aPotThatLosesTheFrameIsABlunder()
    {
        Bout bout("snooker");
        bout.withOnly({"pink", "black"}).put("pink", 3.4, 1.609).put("cue", 3.1, 1.309).rack().points = {30, 47};
        const coach::ShotReview shot = verdictOn(bout, {1, 45 * degree, 0, 0, -0.35});
        QVERIFY(shot.isSuccess);
        QCOMPARE(shot.grade, coach::ShotGrade::Blunder);
        QCOMPARE(shot.fault, coach::Fault::Choice);
        QCOMPARE_GT(shot.winning[0], 0);
        QCOMPARE_EQ(shot.winning[1], 0);
        QVERIFY(!shot.better.value().potted);
    }

    void aNewcomerHasLittleChanceAgainstTheChampionHoweverWellTheGuideAims()
    {
        Bout bout("8-ball");
        bout.setup.computers[1] = Level::Champion;
        bout.setup.ratings[0] = PlayerRating::ofNewcomer();
        MatchController match(bout.file(), usualPhysics());
        for (int count = 0; count < 4 && match.snapshot()->rack().turn == 0; ++count) {
            auto shoot = std::get<action::Shoot>(valueOf(decide(*match.snapshot(), Level::Pro, false)).action);
            shoot.isAided = true;
            valueOf(match.act(Seat::both(), shoot));
        }
        const MatchHistory history = readMatch(Node(toJson(match.snapshot()->history)));
        const coach::Review review = reviewOf({&history, 1});
        QCOMPARE_LT(review.shots[0].winning[0], 0.05);
        QCOMPARE(review.players[0].shots, 0);
        QCOMPARE_EQ(review.players[0].aidedShots, review.shots.size());
    }

    void aGuidedPlayersChancesAreThoseOfTheAimThatTheyShow()
    {
        Forecasts forecasts;
        const std::vector pairings(12, Pairing{{Level::Regular, Level::Club}, 1200});
        for (const PlayedRack &rack : selfPlayed(*findGame("8-ball"), pairings, 3)) {
            const coach::Review review = reviewOf({&rack.history, 1});
            QCOMPARE(review.players[0].shots, 0);
            // By rating alone it would be 5%.
            QCOMPARE_GT(review.shots[0].winning[0], 0.1);
            forecasts.beginRack();
            for (const coach::ShotReview &shot : review.shots) {
                if (shot.player == 0 && shot.tried == coach::Tried::Pot)
                    forecasts.add(shot.chance, shot.isSuccess ? 1 : 0);
            }
        }
        double understated = 0;
        int count = 0;
        for (const Forecasts::Fifth &fifth : forecasts.fifths()) {
            understated += fifth.happened - fifth.stated;
            count += fifth.count;
        }
        COMPARE_NEAR(understated / count, 0, 0.1);
    }

    void aMissIsAFlukeOnlyIfItPlainlyHelped()
    {
        const auto verdictAt = [](double before, double after) {
            coach::Assessment found{.tried = coach::Tried::Pot, .account = {coach::Account::Kind::PassedBall}};
            found.before = found.withBest = found.asMeant = {before, 1 - before};
            found.left = {after, 1 - after};
            coach::ShotReview shot;
            coach::grade(shot, found, nullptr);
            return shot;
        };
        QCOMPARE(verdictAt(0.94, 0.938).grade, coach::ShotGrade::Slip);
        QCOMPARE(verdictAt(0.94, 0.942).grade, coach::ShotGrade::Good);
        VERIFY_MENTIONS(faultInWords(verdictAt(0.94, 0.942)), "no harm was done");
        QCOMPARE(verdictAt(0.4, 0.55).grade, coach::ShotGrade::Fluke);
    }

    void aHopelessCaromHasABetterShotThoughOnePointHardlyMovesTheOdds()
    {
        coach::Assessment found{
            .tried = coach::Tried::Carom, .account = {coach::Account::Kind::PassedBall}, .chance = 0.01};
        found.before = found.withBest = {0.51, 0.49};
        found.asMeant = found.left = {0.5, 0.5};
        for (const double chance : {0.05, 0.4}) {
            found.best = {{}, true, false, std::nullopt, chance};
            coach::ShotReview shot;
            coach::grade(shot, found, nullptr);
            QCOMPARE(shot.fault, chance > 0.1 ? coach::Fault::Choice : coach::Fault::Execution);
            QCOMPARE(shot.better.has_value(), chance > 0.1);
        }
    }

    void theChanceBeforeAShotOwesNothingToHowItWasStruck()
    {
        Bout bout = easyNine();
        bout.setup.computers = {Level::Captain, Level::Captain}; // whose ratings no stroke can move
        const double before = verdictOn(bout, {1.5, 45 * degree, 0, 0, -0.3}).winning[0];
        for (const Stroke &stroke : {Stroke{0.9, 45 * degree}, Stroke{1, 49.5 * degree}, Stroke{3, 120 * degree}})
            QCOMPARE_EQ(verdictOn(bout, stroke).winning[0], before);
    }

    void aStrokesLuckAveragesNothing()
    {
        double sum = 0;
        double squares = 0;
        for (const PlayedRack &rack :
             selfPlayed(*findGame("9-ball"), std::vector(30, Pairing{{Level::Regular, Level::Hustler}}), 4)) {
            for (const auto &[step, luck] : rack.luck) {
                sum += luck;
                squares += luck * luck;
            }
        }
        QCOMPARE_GT(squares, 1);
        COMPARE_NEAR(sum, 0, 3 * std::sqrt(squares));
    }

    void noVerdictContradictsTheGraph()
    {
        const coach::Review review = reviewOf(selfPlayed({Level::Hustler, Level::Captain}, 3, 2));
        for (const coach::ShotReview &shot : review.shots) {
            QVERIFY(!shot.isError() || shot.swing() <= 0);
            QVERIFY(shot.grade != coach::ShotGrade::Best || shot.swing() > -0.05);
        }
    }

    void aMissIsToldByWhichBallOrCushionAndHowFar()
    {
        // The cue ball's line passes a ball and a half from the yellow's centre, so half a ball from touching it.
        Bout snooker("snooker");
        const double ball = 2 * snooker.setup.table->ball.radius;
        snooker.withOnly({"yellow", "black"}).put("cue", 1, 0.6).put("yellow", 1.6, 0.6 + 1.5 * ball);
        VERIFY_MENTIONS(accountOf(snooker, {0.7, 0}), "The cue ball missed the yellow by half a ball.");

        // After a red, only the nominated colour is on, though another is nearer to the line.
        Bout nominated = snooker;
        nominated.put("black", 1.3, 0.6 - 3 * ball).rack().memory[Memo::OnColour] = 1;
        VERIFY_MENTIONS(accountOf(nominated, {0.7, 0}, {nominated.ball("black")}), "missed the black by 2 balls");

        // A full hit with follow, straight on into the other ball.
        Bout carom("three-cushion", 5);
        Layout &layout = carom.afterTheBreak().rack().layout;
        layout.place(0, {0.5, 0.7, 0});
        layout.place(2, {0.8, 0.7 + 0.058, 0});
        layout.place(1, {2.5, 1.3, 0});
        VERIFY_MENTIONS(accountOf(carom, {0.35, 0}), "The cue ball stopped ");
        layout.place(1, {1.0, 0.63, 0});
        VERIFY_MENTIONS(accountOf(carom, {1, 0}), "before any cushion");
    }

    void aBallThatTheCueBallNeverWentTowardsIsNotSaidToBeMissed()
    {
        // The 4 lies just beside the cue ball's line, and the tap runs out far from the 2.
        Bout bout("8-ball");
        bout.withOnly({"2", "4", "8"}).put("cue", 1, 0.6).put("2", 2, 0.6).put("4", 1, 0.8).put("8", 0.3, 1.1);
        const std::string tap = accountOf(bout, {0.1, 0}, {.declared = true});
        VERIFY_MENTIONS(tap, "The cue ball stopped ");
        VERIFY_MENTIONS(tap, "away from the 2.");
        const std::string away = accountOf(bout, {0.1, -90 * degree}, {.declared = true});
        VERIFY_MENTIONS(away, "This was a declared safety. Foul: no ball was hit.");

        Bout carom("three-cushion", 5);
        Layout &layout = carom.afterTheBreak().rack().layout;
        layout.place(0, {0.5, 0.7, 0});
        layout.place(1, {0.3, 0.7, 0});
        layout.place(2, {2.5, 0.7, 0});
        VERIFY_MENTIONS(accountOf(carom, {0.1, 0}), "away from the red.");
    }

    void aSafetyThatFoulsIsGivenNoChance()
    {
        Bout bout("8-ball");
        bout.withOnly({"1", "8", "9"}).put("1", 2.24, 0.97).put("cue", 1.94, 0.67).put("8", 0.3, 0.3).put("9", 0.3, 1);
        const coach::ShotReview foul = verdictOn(bout, {0.1, 45 * degree}, {.declared = true});
        QVERIFY(foul.hasFailed);
        QCOMPARE_EQ(foul.chance, 0);
        QCOMPARE(chanceInWords(foul), "");
        VERIFY_MENTIONS(chanceInWords(verdictOn(bout, {1.2, 49 * degree}, {.declared = true})), "keeps the opponent");
    }

    void aBallThatDropsOffItsCallIsSaidToEndTheTurn()
    {
        Bout bout("8-ball");
        bout.withOnly({"1", "8", "9"}).put("1", 2.24, 0.97).put("cue", 1.94, 0.67).put("8", 0.3, 0.3).put("9", 0.3, 1);
        VERIFY_MENTIONS(accountOf(bout, {1.5, 45 * degree, 0, 0, -0.3}, {bout.ball("1"), 0}),
                        "It potted the 1, but not as called");
    }

    void aComputersBallThatDropsAsCalledWasMeantThoughItPlayedSafe()
    {
        Bout bout("8-ball");
        bout.withOnly({"1", "8", "9"}).put("1", 2.24, 0.97).put("cue", 1.94, 0.67).put("8", 0.3, 0.3).put("9", 0.3, 1);
        const action::Shoot shoot{Stroke{1.5, 45 * degree, 0, 0, -0.3}, {bout.ball("1"), 3}};
        coach::ShotInContext shot = coach::shotInContextAt(matchOf(bout, shoot), 1).value();
        shot.meant = Call{.declared = true};
        QCOMPARE(coach::intentOf(shot).tried, coach::Tried::Pot);
    }

    void theComputerIsReadByWhatItPlayedForThoughTheGameHasNoCalls()
    {
        std::array<int, 2> safetiesAndPots{};
        for (const char *game : {"9-ball", "six-red"}) {
            const MatchHistory played
                = selfPlayed(*findGame(game), std::array{Pairing{{Level::Club, Level::Club}}}, 3).front().history;
            const QTemporaryDir folder;
            valueOf(saveMatch(folder.filePath("match.json"), played));
            const MatchHistory match = loadMatch(folder.filePath("match.json"));
            for (std::size_t step = 1; step <= match.cursor(); ++step) {
                const auto meant = played.at(step)->meant;
                if (!meant)
                    continue;
                const coach::Intent intent = coach::intentOf(coach::shotInContextAt(match, step).value());
                QCOMPARE(intent.tried == coach::Tried::Safety, meant->declared);
                QVERIFY(!meant->pocket || (intent.pot->potted == meant->ball && intent.pot->pocket == meant->pocket));
                QVERIFY(meant->pocket || !intent.pot);
                ++safetiesAndPots.at(meant->declared ? 0 : 1);
            }
        }
        QCOMPARE_GT(std::ranges::min(safetiesAndPots), 3);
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
            for (const coach::RatingEstimate &estimate : review.players)
                COMPARE_NEAR(estimate.rating, rungOf(level).rating, 100);
            QCOMPARE(review.shots.back().rack, 10);
        }
        for (const auto &[stated, happened, count, error] : forecasts.fifths()) {
            const double chance = stated / count;
            COMPARE_NEAR(happened / count, chance, 0.07 + 2 * std::sqrt(chance * (1 - chance) / count));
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
                QVERIFY(shot.isError() ? shot.fault != coach::Fault::None || shot.tried == coach::Tried::Unclear
                                       : shot.fault == coach::Fault::None);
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
        QVERIFY(review.isOutdated());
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
