#include "support/bout.h"
#include "table/table_marks.h"

namespace baize::test {

class TestNineBall : public QObject {
    Q_OBJECT

private:
    static Bout broken()
    {
        Bout bout("9-ball");
        bout.play({hit("1"), pot("2"), cross("3"), cross("4")});
        return bout;
    }

private slots:
    void theNineIsRackedOnTheFootSpotBehindTheOne()
    {
        Bout bout("9-ball");
        QVERIFY(bout.isAt("9", footSpot(bout.table())));
        QVERIFY(bout.isAt("1", footSpot(bout.table()) - Vec3(2 * std::numbers::sqrt3 * poolRadius, 0, 0), rackSlack));
    }

    void theBreakMustHitTheOneAndOpenTheRack()
    {
        VERIFY_MENTIONS(wordsOf(Bout("9-ball").play({hit("2"), pot("3")})), "the 2 was hit first");
        const Verdict closed = Bout("9-ball").play({hit("1"), rail("1"), rail("2"), rail("3")});
        QVERIFY(closed.isFoul);
        QCOMPARE_EQ(closed.rack.hand, Hand::Anywhere);
        QCOMPARE(Bout("9-ball").play({hit("1"), pot("9"), cross("2"), cross("3")}).rack.winner, 0U);
    }

    void aSoftBreakIsNoFoulButCanBeHandedBack()
    {
        Bout bout("9-ball");
        const Verdict &verdict = bout.play({hit("1"), pot("9"), cross("2"), cross("2"), cross()});
        QVERIFY(!verdict.isFoul);
        QVERIFY(!verdict.rack.winner);
        QVERIFY(bout.isUp("9"));
        Bout accepted = bout;
        QCOMPARE(accepted.choose("Take").rack.turn, 1U);
        QCOMPARE(inWords(accepted.turn().declaration), "");
        QCOMPARE(bout.choose("back").rack.turn, 0U);
        QCOMPARE(inWords(bout.turn().declaration), "Push out");
    }

    void anObjectBallNeedOnlyReachTheHeadStringWithItsEdge()
    {
        const Constants constants = preset("classic-2d").constants;
        const auto counts = [&](const Ball &ball) {
            Layout layout = Bout("9-ball").withOnly({"1"}).rack().layout;
            const std::size_t one = layout.find("1").value();
            layout.balls[one] = ball;
            const Outcome outcome = simulate(layout.shot({}), preset("classic-2d"));
            return recordShot(layout, 0, constants, outcome).first(Fact::Kind::Crossing, one).has_value();
        };
        for (const double beyond : {0.001, -0.001}) {
            const double way = 1 - (0.635 + poolRadius) + beyond;
            // It rolls v² / 2μg and stops; or slides as far, at the greater friction, and its spin draws it back.
            const double rolled = std::sqrt(2 * constants.rollFriction * constants.gravity * way);
            const double slid = std::sqrt(2 * constants.slideFriction * constants.gravity * way);
            QCOMPARE(counts(rolling(1, 0.8, {-rolled, 0, 0})), beyond > 0);
            QCOMPARE(counts(sliding(1, 0.8, {-slid, 0, 0}, {0, 140, 0})), beyond > 0);
        }
    }

    void theLowestBallMayKnockTheNineIn()
    {
        QCOMPARE(Bout("9-ball").withOnly({"4", "7", "9"}).play({hit("4"), knock("4", "9"), pot("9")}).rack.winner, 0U);
        QVERIFY(Bout("9-ball").withOnly({"4", "7", "9"}).play({hit("7"), pot("9")}).isFoul);
        QCOMPARE(Bout("9-ball").withOnly({"4", "7", "9"}).play({hit("4"), pot("7")}).rack.turn, 0U);
    }

    void aScratchOnTheNineSpotsItAndPlayGoesOn()
    {
        Bout bout("9-ball");
        QCOMPARE(bout.withOnly({"9"}).play({hit("9"), pot("9"), pot("cue")}).rack.hand, Hand::Anywhere);
        QVERIFY(bout.isAt("9", footSpot(bout.table())));
        QVERIFY(bout.isUp("cue"));
        QCOMPARE(bout.play({hit("9"), pot("9")}).rack.winner, 1U);
    }

    void onlyTheNineIsSpotted()
    {
        Bout bout("9-ball");
        bout.withOnly({"4", "5", "7", "9"}).play({hit("4"), pot("4"), eject("5"), eject("9")});
        QVERIFY(!bout.isUp("4"));
        QVERIFY(!bout.isUp("5"));
        QVERIFY(bout.isUp("9"));
    }

    void aSpottedBallTouchesAnObjectBallButNeverTheCueBall()
    {
        Bout bout("9-ball");
        const Vec3 foot = footSpot(bout.table());
        const Vec3 behind = foot + Vec3(2 * poolRadius, 0, 0);
        Bout byCue = bout;
        bout.withOnly({"4", "9"}).put("4", foot.x(), foot.y()).play({hit("9"), pot("9")});
        QVERIFY(bout.isAt("9", behind));
        byCue.withOnly({"4", "9"}).put("cue", foot.x(), foot.y()).play({hit("9"), pot("9")});
        QVERIFY(byCue.isAt("9", behind, 0.002));
        QVERIFY(touching(byCue.rack().layout, 0).empty());
    }

    void aPushOutNeedHitNothingAndTheOpponentPicksWhoShoots()
    {
        Bout bout = broken();
        QVERIFY(!bout.declaring().play({}).isFoul);
        QCOMPARE(Bout(bout).choose("Take").rack.turn, 1U);
        QCOMPARE(bout.choose("back").rack.turn, 0U);
        QVERIFY(bout.declaring().play({}).isFoul);
    }

    void aPushOutSpotsTheNineAndCanStillScratch()
    {
        Bout bout = broken();
        QVERIFY(!bout.declaring().play({hit("1"), pot("9")}).rack.winner);
        QVERIFY(bout.isUp("9"));
        const Verdict scratch = broken().declaring().play({pot("cue")});
        QVERIFY(scratch.isFoul);
        QCOMPARE_EQ(scratch.rack.hand, Hand::Anywhere);
        QVERIFY(scratch.options.empty());
    }

    void thereIsNoPushOutAfterABreakFoul()
    {
        Bout bout("9-ball");
        bout.play({hit("1"), pot("2"), pot("3"), pot("4"), pot("cue")});
        QCOMPARE(inWords(bout.turn().declaration), "");
    }

    void threeFoulsInARowLoseAfterAWarning()
    {
        Bout bout = broken();
        const std::vector<Beat> safe{hit("1"), rail()};
        bout.play({});
        bout.play(safe);
        VERIFY_MENTIONS(wordsOf(bout.play({})), "Player 1 is on two fouls");
        bout.play(safe);
        QCOMPARE(Bout(bout).play({}).rack.winner, 1U);
        bout.play(safe);
        bout.play(safe);
        QVERIFY(!bout.play({}).rack.winner);
    }
};

BAIZE_TEST(TestNineBall)

} // namespace baize::test

#include "test_nine_ball.moc"
