#include "match/stalemate.h"
#include "support/bout.h"
#include "table/table_marks.h"

namespace baize::test {

class TestBlackball : public QObject {
    Q_OBJECT

private:
    /// Player 1 is on reds.
    static Bout onReds(const std::vector<std::string> &ids = {"red1", "red2", "yellow1", "yellow2", "black"})
    {
        Bout bout("blackball");
        bout.withOnly(ids).rack().memory[Memo::Group] = 1;
        return bout;
    }

    static Beat halfway(const std::string &ball) { return {Fact::Kind::Halfway, ball}; }

private slots:
    void theTableIsEnglish()
    {
        Bout bout("blackball");
        const Layout &layout = bout.rack().layout;
        QCOMPARE(2 * layout.balls[0].params.radius, 1.875 * 0.0254);
        QCOMPARE(2 * layout.balls[1].params.radius, 2 * 0.0254);
        QVERIFY(bout.isAt("black", footSpot(bout.table())));
        QCOMPARE(nearestPlace(layout, 0, bout.rack().hand, {1, 0.4, 0}).value().x(), 1.8288 / 5);
    }

    void aBreakMustPotOrSendTwoBallsPastTheMiddle()
    {
        QVERIFY(!Bout("blackball").play({hit("red1"), halfway("red1"), halfway("red2")}).isFoul);
        QVERIFY(Bout("blackball").play({hit("red1"), pot("red2")}).isSuccessFor(0));
        Bout weak("blackball");
        QVERIFY(weak.play({hit("red1"), halfway("red1"), halfway("red1"), rail("red2")}).isFoul);
        QVERIFY(weak.choose("Rack again").rack.isBreak);
        QCOMPARE_EQ(weak.rack().turn, 1);
        QVERIFY(!Bout("blackball").strike({.speed = 7, .cue = Cue::Break}).rack.isBreak);
        VERIFY_MENTIONS(wordsOf(Bout("blackball").strike({.speed = 0.8})), "past the middle pockets");
    }

    void theBlackOnTheBreakIsRackedAgainEvenWithAScratch()
    {
        const Verdict verdict = Bout("blackball").play({hit("red1"), pot("black"), pot("cue")});
        QVERIFY(!verdict.isFoul);
        QVERIFY(verdict.rack.isBreak);
        QCOMPARE_EQ(verdict.rack.turn, 0);
    }

    void onlyOneColourOnAnOrdinaryShotDecidesTheGroups()
    {
        Bout bout("blackball");
        VERIFY_MENTIONS(wordsOf(bout.play({hit("red1"), pot("red1")})), "the table is open");
        VERIFY_MENTIONS(wordsOf(bout.play({hit("red2"), pot("red2"), pot("yellow1")})), "the table is open");
        QCOMPARE(wordsOf(bout.play({hit("red3"), pot("yellow2"), pot("yellow3")})),
                 "Player 1 pots 2 yellows and takes the yellows.");
        QCOMPARE(inWords(bout.turn().notes[1], {}), "Reds, 5 left");
    }

    void aFoulGivesAFreeShotAndAVisit()
    {
        Bout bout = onReds();
        VERIFY_MENTIONS(wordsOf(bout.play({hit("yellow1"), rail()})),
                        "a yellow was hit first. Player 2 has a free shot");
        QCOMPARE(Bout(bout).choose("in hand").rack.hand, Hand::Baulk);
        bout.choose("as they lie");
        QVERIFY(Bout(bout).play({hit("red1"), pot("red1")}).isSuccessFor(1));
        QVERIFY(bout.play({hit("black"), rail()}).isSuccessFor(1));
        QVERIFY(Bout(bout).play({hit("red1"), rail()}).isFoul);
        QCOMPARE(bout.play({hit("yellow1"), rail()}).rack.turn, 0U);
    }

    void aFreeShotDecidesNoGroup()
    {
        Bout bout("blackball");
        QCOMPARE(bout.afterTheBreak().play({hit("red1"), pot("cue")}).rack.hand, Hand::Baulk);
        VERIFY_MENTIONS(wordsOf(bout.play({hit("red1"), pot("red1")})), "decides no colours");
    }

    void theOpponentsBallIsAFoulUnlessYourOwnDropsToo()
    {
        QCOMPARE(foulIn(onReds().play({hit("red1"), pot("yellow1")}).ruling), Code::OpponentsBall);
        QVERIFY(onReds().play({hit("red1"), pot("yellow1"), pot("red1")}).isSuccessFor(0));
    }

    void theBlackWinsOnlyIfNoneOfYourColourIsLeft()
    {
        QCOMPARE(onReds({"red1", "yellow1", "black"}).play({hit("red1"), pot("black"), pot("red1")}).rack.winner, 0U);
        QCOMPARE(onReds().play({hit("red1"), pot("red1"), pot("black")}).rack.winner, 1U);
        QCOMPARE(onReds({"yellow1", "black"}).play({hit("black"), pot("black"), pot("cue")}).rack.winner, 1U);
        QVERIFY(!onReds({"yellow1", "black"}).play({hit("black"), pot("cue")}).rack.winner);
    }

    void aSnookeredPlayerNeedsNoCushion()
    {
        Bout bout = onReds({"red1", "yellow1", "black"});
        bout.put("cue", 0.4, 0.4).put("red1", 1.2, 0.4).put("black", 1.5, 0.8);
        QVERIFY(!Bout(bout).put("yellow1", 0.5, 0.4).play({rail(), hit("red1")}).isFoul);
        QVERIFY(bout.put("yellow1", 1.1, 0.43).play({rail(), hit("red1")}).isFoul); // an edge shows
    }

    void aJawThatHidesTheWholeBallIsASnookerToo()
    {
        // The white is in the mouth of a middle pocket, and the red is near that cushion or out in the open.
        Bout bout = onReds({"red1", "yellow1", "black"});
        bout.put("cue", bout.table().length / 2 - 0.01, bout.table().width + 0.005);
        QVERIFY(!Bout(bout).put("red1", 0.3, bout.table().width - 0.08).play({rail(), hit("red1")}).isFoul);
        QCOMPARE(foulIn(bout.put("red1", 0.8, 0.3).play({rail(), hit("red1")}).ruling), Code::NoRail);
    }

    void aPlayerWithNoFairShotIsStalledAtOnce()
    {
        // Four yellows stand round the white. It is 47.6 mm across, and they are 50.8.
        const auto cagedWithGapsOf = [](double gap) {
            Bout bout = onReds({"red1", "yellow1", "yellow2", "yellow3", "yellow4", "black"});
            const double half = (0.0508 + gap) / 2;
            bout.put("cue", 0.5, 0.3).put("yellow1", 0.5 - half, 0.3 - half).put("yellow2", 0.5 + half, 0.3 - half);
            return bout.put("yellow3", 0.5 - half, 0.3 + half).put("yellow4", 0.5 + half, 0.3 + half);
        };
        QVERIFY(isStalled(cagedWithGapsOf(0.046).file()));
        QVERIFY(!isStalled(cagedWithGapsOf(0.049).file()));
        Bout freeShot = cagedWithGapsOf(0.046);
        freeShot.rack().memory[Memo::FreeShot] = 1;
        QVERIFY(!isStalled(freeShot.file()));
    }

    void aTouchingBallIsPlayedAwayFromAndCountsAsHit()
    {
        Bout bout = onReds();
        bout.put("cue", 0.4, 0.3).put("red1", 0.4 + 0.04920, 0.3);
        QVERIFY(bout.turn().mustPlayAway);
        QVERIFY(!Bout(bout).strike({.speed = 0.7, .direction = 180 * degree}).isFoul);
        QCOMPARE(foulIn(bout.strike({.speed = 1}).ruling), Code::Push);
    }

    void aJumpIsAFoul()
    {
        QCOMPARE(foulIn(onReds().play({{Fact::Kind::Jump, "", "yellow1"}, hit("red1"), rail()}).ruling), Code::Jump);
    }

    void ballsOffTheTableAreSpottedBlackFirstThenTheIncomingPlayers()
    {
        Bout bout = onReds();
        QVERIFY(!bout.play({hit("red1"), eject("red1"), eject("yellow1"), eject("black")}).rack.winner);
        for (double behind = 0; const char *id : {"black", "yellow1", "red1"})
            QVERIFY(bout.isAt(id, footSpot(bout.table()) + Vec3(0.0508 * behind++, 0, 0)));
    }
};

BAIZE_TEST(TestBlackball)

} // namespace baize::test

#include "test_blackball.moc"
