#include "support/bout.h"
#include "table/table_marks.h"

namespace baize::test {

class TestEightBall : public QObject {
    Q_OBJECT

private:
    /// Player 1 is at the table with these solids left.
    static Bout solids(std::vector<std::string> ids)
    {
        Bout bout("8-ball");
        ids.insert(ids.end(), {"7", "8", "9"});
        bout.withOnly(ids).calling("7", 0).play({hit("7"), pot("7")});
        return bout;
    }

private slots:
    void theRackHasTheEightInTheMiddleAndUnlikeCorners()
    {
        for (std::uint64_t seed = 0; seed < 50; ++seed) {
            Bout bout("8-ball", 3, seed);
            const auto &labels = bout.rack().layout.labels;
            QVERIFY(bout.isAt(labels[1].id, footSpot(bout.table()), 1e-4));
            QVERIFY(
                bout.isAt("8", footSpot(bout.table()) + Vec3(2 * std::numbers::sqrt3 * poolRadius, 0, 0), rackSlack));
            QVERIFY((labels[11].number < 8) != (labels[15].number < 8));
            QCOMPARE(bout.rack().hand, Hand::Kitchen);
        }
    }

    void twoSolidsOnTheBreakLeaveTheTableOpen()
    {
        Bout bout("8-ball");
        QCOMPARE(bout.play({hit("1"), pot("2"), pot("3")}).rack.turn, 0U);
        QCOMPARE(targetInWords(bout.turn()), "Open table");
    }

    void aBreakNeedsAPotOrFourBallsToRails()
    {
        QVERIFY(Bout("8-ball").play({hit("1"), rail("2"), rail("3"), rail("4"), rail("5")}).options.empty());
        Bout bout("8-ball");
        QCOMPARE(bout.play({hit("1"), rail("2"), rail("2"), rail("3"), rail("4"), rail()}).rack.turn, 1U);
        QCOMPARE(bout.options(),
                 QStringList({"Play the balls as they lie", "Rack again and break", "Make Player 1 break again"}));
        QCOMPARE(Bout(bout).choose("Rack again").rack.turn, 1U);
        QCOMPARE(bout.choose("Make").rack.turn, 0U);
        QVERIFY(bout.rack().isBreak);
    }

    void aBreakFoulOffersThePositionOrTheKitchen()
    {
        Bout bout("8-ball");
        QVERIFY(bout.play({hit("1"), pot("2"), eject("3")}).isFoul);
        QCOMPARE(bout.options(), QStringList({"Play the balls as they lie", "Take ball in hand behind the line"}));
        QCOMPARE(bout.choose("in hand").rack.hand, Hand::Kitchen);
        QVERIFY(!bout.isUp("3"));
        QCOMPARE(Bout("8-ball").play({hit("1"), pot("2"), pot("cue")}).rack.hand, Hand::Kitchen);
    }

    void theEightOnTheBreakIsSpottedOrRackedAgain()
    {
        Bout clean("8-ball");
        QVERIFY(!clean.play({hit("1"), pot("8")}).rack.winner);
        QCOMPARE(clean.options(), QStringList({"Spot the 8 and play on", "Rack again and break"}));
        QCOMPARE(clean.choose("Spot").rack.turn, 0U);
        QVERIFY(clean.isUp("8"));

        Bout fouled("8-ball");
        QCOMPARE(fouled.play({hit("1"), pot("8"), pot("cue")}).rack.turn, 1U);
        QCOMPARE(fouled.options(), QStringList({"Take ball in hand behind the line", "Rack again and break"}));
        fouled.choose("in hand");
        QVERIFY(fouled.isUp("8"));
        QVERIFY(fouled.isUp("cue"));
    }

    void fromTheKitchenTheCueBallMustLeaveItFirst()
    {
        Bout bout("8-ball");
        bout.withOnly({"1", "9", "8"}).put("1", 0.3, 0.9).put("cue", 0.4, 0.4).rack().hand = Hand::Kitchen;
        VERIFY_MENTIONS(wordsOf(Bout(bout).play({hit("1"), rail("1")})), "must cross the head string");
        QVERIFY(!bout.play({cross(), rail(), cross(), hit("1"), rail("1")}).isFoul);
    }

    void withEveryTargetInTheKitchenTheNearestMayBeSpotted()
    {
        Bout bout("8-ball");
        bout.withOnly({"1", "9", "2", "8"}).put("1", 0.3, 0.9).put("9", 0.5, 0.2).rack().isBreak = true;
        bout.play({hit("2"), pot("2"), pot("cue")});
        bout.choose("spot the 9");
        QVERIFY(bout.isAt("9", footSpot(bout.table())));
    }

    void onAnOpenTableAStripeMayKnockInTheCalledSolid()
    {
        Bout bout("8-ball");
        VERIFY_MENTIONS(wordsOf(bout.afterTheBreak().calling("3", 2).play({hit("11"), knock("11", "3"), pot("3", 2)})),
                        "takes the solids");
        QCOMPARE(targetInWords(bout.turn()), "Solids");
        bout.play({hit("1"), rail("1")});
        QCOMPARE(targetInWords(bout.turn()), "Stripes");
    }

    void onAnOpenTableTheEightIsOnOnlyOnceAGroupIsGone()
    {
        QVERIFY(Bout("8-ball").afterTheBreak().calling("3", 2).play({hit("8"), rail("8")}).isFoul);
        QCOMPARE(Bout("8-ball").withOnly({"9", "8"}).calling("8", 1).play({hit("8"), pot("8", 1)}).rack.winner, 0U);
    }

    void onlyTheCalledPotKeepsTheTurn()
    {
        QCOMPARE(solids({"1", "2"}).calling("1", 2).play({hit("1"), pot("1", 2)}).rack.turn, 0U);
        QCOMPARE(solids({"1", "2"}).calling("1", 2).play({hit("1"), pot("1", 3)}).rack.turn, 1U);
        QCOMPARE(solids({"1", "2"}).calling("1", 2).play({hit("1"), pot("2", 2)}).rack.turn, 1U);
        const Verdict safety = solids({"1", "2"}).calling("1", 2).declaring().play({hit("1"), pot("1", 2)});
        QCOMPARE_EQ(safety.rack.turn, 1);
        QVERIFY(!safety.isFoul);
    }

    void eachFoulGivesBallInHandWithItsReasonAndEvent()
    {
        const std::vector<std::tuple<std::vector<Beat>, std::string, std::optional<std::size_t>>> fouls{
            {{rail()}, "no ball was hit", {}},
            {{rail(), hit("9"), rail("9")}, "the 9 was hit first", 1},
            {{rail(), hit("1")}, "no ball reached a rail", 1},
            {{hit("9"), rail("9"), pot("cue")}, "the cue ball was potted", 2},
            {{hit("1"), eject("cue")}, "the cue ball left the table", 1},
            {{hit("1"), eject("1")}, "the 1 left the table", 1}};
        for (const auto &[beats, reason, event] : fouls) {
            Bout bout = solids({"1", "2"});
            const Verdict &verdict = bout.play(beats);
            VERIFY_MENTIONS(wordsOf(verdict), reason);
            QVERIFY(verdict.isFoul);
            QCOMPARE_EQ(verdict.rack.turn, 1);
            QCOMPARE_EQ(verdict.rack.hand, Hand::Anywhere);
            QVERIFY(bout.isUp("cue"));
            QCOMPARE(verdict.event, event);
        }
    }

    void atTheSameInstantTheLegalBallCountsFirst()
    {
        QVERIFY(!solids({"1"}).play({hit("9"), together(hit("1")), rail("9")}).isFoul);
        QVERIFY(!solids({"1"}).play({rail(), together(hit("1"))}).isFoul);
    }

    void aLegalHitOnTheEightIsNoFoul()
    {
        Bout bout = solids({"1"});
        bout.calling("1", 0).play({hit("1"), pot("1")});
        QCOMPARE(targetInWords(bout.turn()), "The 8");
        QVERIFY(!Bout(bout).calling("8", 1).play({hit("8"), rail("8")}).isFoul);
        QCOMPARE(bout.calling("8", 1).play({hit("8"), pot("8", 1)}).rack.winner, 0U);
    }

    void theEightLosesEarlyUncalledOnAFoulOrOffTheTable()
    {
        QCOMPARE(solids({"1"}).calling("1", 0).play({hit("1"), pot("1"), pot("8")}).rack.winner, 1U);
        QCOMPARE(solids({}).calling("8", 1).play({hit("8"), pot("8", 2)}).rack.winner, 1U);
        QCOMPARE(solids({}).calling("8", 1).play({hit("8"), pot("8", 1), pot("cue")}).rack.winner, 1U);
        QCOMPARE(solids({"1"}).play({hit("1"), eject("8")}).rack.winner, 1U);
    }

    void aScratchWithTheEightStillUpIsOnlyAFoul()
    {
        const Verdict verdict = solids({}).calling("8", 1).play({hit("8"), pot("cue")});
        QVERIFY(verdict.isFoul);
        QVERIFY(!verdict.rack.winner);
    }

    void threeFoulsLoseNothing()
    {
        Bout bout = solids({"1"});
        for (int foul = 0; foul < 6; ++foul)
            QVERIFY(!bout.play({}).rack.winner);
    }
};

BAIZE_TEST(TestEightBall)

} // namespace baize::test

#include "test_eight_ball.moc"
