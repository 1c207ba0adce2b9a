#include "support/registry.h"
#include "support/single_shot.h"
#include "text/reviews.h"
#include "validation/coaching.h"

namespace baize::test {

class TestVerdicts : public QObject {
    Q_OBJECT

private slots:
    void anEasyPotIsBestIfMadeAndABlunderOfTheStrokeIfNot()
    {
        const coach::ShotReview made = reviewedShot(easyNine(), {1.5, 45 * degree, 0, 0, -0.3});
        QVERIFY(made.isSuccess);
        QCOMPARE_GT(made.chance, 0.85);
        QCOMPARE_EQ(made.winning[1], 1);
        QCOMPARE(made.grade, coach::ShotGrade::Best);

        const coach::ShotReview missed = reviewedShot(easyNine(), {1.5, 46.2 * degree, 0, 0, -0.3});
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
        const coach::ShotReview shot = reviewedShot(easyNine(), {1, 49.5 * degree});
        QCOMPARE(shot.tried, coach::Tried::Unclear); // with so easy a pot on, it may as well be a wild miss
        QCOMPARE(shot.fault, coach::Fault::Choice);
        QCOMPARE(shot.better.value().idea.pocket, 3U);
        QCOMPARE(shot.goal.play, Goal::Play::Score);
    }

    void aPotThatLosesTheFrameIsABlunder()
    {
        Bout bout("snooker");
        bout.withOnly({"pink", "black"}).put("pink", 3.4, 1.609).put("cue", 3.1, 1.309).rack().points = {30, 47};
        const coach::ShotReview shot = reviewedShot(bout, {1, 45 * degree, 0, 0, -0.35});
        QVERIFY(shot.isSuccess);
        QCOMPARE(shot.grade, coach::ShotGrade::Blunder);
        QCOMPARE(shot.fault, coach::Fault::Choice);
        QCOMPARE_GT(shot.winning[0], 0);
        QCOMPARE_EQ(shot.winning[1], 0);
        QVERIFY(!shot.better.value().potted);
    }

    void aMissIsLuckyOnlyIfItPlainlyHelped()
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
        QCOMPARE(verdictAt(0.4, 0.55).grade, coach::ShotGrade::Lucky);
    }

    void aFoulThatCostNothingIsLuckyAndNoFluke()
    {
        coach::Assessment found{.tried = coach::Tried::Safety};
        found.isFair = false;
        found.before = found.withBest = found.asMeant = {0.4, 0.6};
        found.left = {0.41, 0.59};
        coach::ShotReview shot;
        coach::grade(shot, found, nullptr);
        QCOMPARE(inWords(shot.grade), "Lucky");
        VERIFY_MENTIONS(faultInWords(shot), "cost nothing");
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

    void noVerdictContradictsTheGraph()
    {
        const coach::Review review = reviewOf(selfPlayed({Level::Hustler, Level::Captain}, 3, 2));
        for (const coach::ShotReview &shot : review.shots) {
            QVERIFY(!shot.isError() || shot.swing() <= 0);
            QVERIFY(shot.grade != coach::ShotGrade::Best || shot.swing() > -0.05);
        }
    }

    void aMissThatDropsSomewhereElseIsAFluke()
    {
        int flukes = 0;
        for (int count = 0; count < 400 && flukes < 3; ++count) {
            Bout bout = easyNine();
            const Stroke stroke{4 + 0.005 * count, (count % 2 == 0 ? 47.5 : 42.5) * degree, 0, 0, -0.3};
            if (Bout(bout).strike(stroke).rack.winner != 0U)
                continue;
            const coach::ShotReview shot = reviewedShot(bout, stroke);
            QCOMPARE(shot.grade, coach::ShotGrade::Lucky);
            ++flukes;
        }
        QVERIFY(flukes > 0);
    }
};

BAIZE_TEST(TestVerdicts)

} // namespace baize::test

#include "test_verdicts.moc"
