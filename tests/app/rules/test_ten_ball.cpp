#include "support/bout.h"
#include "table/table_marks.h"

namespace baize::test {

class TestTenBall : public QObject {
    Q_OBJECT

private:
    static Bout with(const std::vector<std::string> &ids) { return Bout("10-ball").withOnly(ids); }

private slots:
    void theOneIsOnTheFootSpotAndTheTenInTheMiddle()
    {
        const Bout bout("10-ball");
        QVERIFY(bout.isAt("1", footSpot(bout.table()), 1e-4));
        QVERIFY(bout.isAt("10", footSpot(bout.table()) + Vec3(2 * std::numbers::sqrt3 * poolRadius, 0, 0), rackSlack));
    }

    void theBreakIsNotCalledAndHasNoThreeBallRule()
    {
        Bout bout("10-ball");
        QVERIFY(bout.turn().callable.empty());
        QVERIFY(bout.play({hit("1"), pot("4")}).isSuccessFor(0));
        QVERIFY(bout.options().isEmpty());
        QVERIFY(bout.turn().callsPocket);
        QCOMPARE_EQ(bout.turn().declaration, Declaration::PushOut);
    }

    void theTenOnTheBreakIsSpottedAndWinsNothing()
    {
        Bout bout("10-ball");
        QCOMPARE(wordsOf(bout.play({hit("1"), pot("10")})), "Player 1 pots the 10 and plays on. The 10 is spotted.");
        QVERIFY(bout.isUp("10"));
        QVERIFY(!bout.rack().winner);
    }

    void anEarlyCalledTenIsSpottedAndKeepsTheTable()
    {
        Bout bout = with({"3", "10"});
        const Verdict &verdict = bout.calling("10", 2).play({hit("3"), knock("3", "10"), pot("10", 2)});
        QVERIFY(verdict.isSuccessFor(0));
        QVERIFY(!verdict.rack.winner);
        QVERIFY(bout.isAt("10", footSpot(bout.table())));
    }

    void theTenThatDropsWithTheNineIsNotTheLastBall()
    {
        Bout bout = with({"9", "10"});
        QVERIFY(!bout.calling("10", 2).play({hit("9"), pot("9", 1), pot("10", 2)}).rack.winner);
        QCOMPARE(bout.calling("10", 3).play({hit("10"), pot("10", 3)}).rack.winner, 0U);
    }

    void aBallInTheWrongPocketStaysDownAndTheOpponentChooses()
    {
        Bout bout = with({"3", "4", "10"});
        VERIFY_MENTIONS(wordsOf(bout.calling("3", 1).play({hit("3"), pot("3", 2)})), "a pocket that was not called");
        QVERIFY(!bout.isUp("3"));
        QVERIFY(!bout.standing.verdict.isFoul);
        QCOMPARE_EQ(bout.rack().turn, 1);
        QCOMPARE(Bout(bout).choose("Take").rack.turn, 1U);
        QCOMPARE(bout.choose("back").rack.turn, 0U);
    }

    void theLastBallInTheWrongPocketIsSpotted()
    {
        Bout bout = with({"10"});
        QVERIFY(!bout.calling("10", 1).play({hit("10"), pot("10", 2)}).rack.winner);
        QVERIFY(bout.isUp("10"));
        QCOMPARE_EQ(bout.options().size(), 2);
    }

    void afterACleanMissTheOpponentMustPlay()
    {
        Bout bout = with({"3", "10"});
        QCOMPARE(bout.turn().declaration, Declaration::None);
        QCOMPARE_EQ(bout.calling("3", 1).play({hit("3"), rail("3")}).rack.turn, 1);
        QVERIFY(bout.options().isEmpty());
    }

    void threeFoulsLoseTheRack()
    {
        Bout bout = with({"3", "10"});
        for (int fouls = 1; fouls < 3; ++fouls) {
            bout.play({hit("10"), rail()});
            bout.play({hit("3"), rail()});
        }
        QCOMPARE(bout.play({}).rack.winner, 1U);
    }
};

BAIZE_TEST(TestTenBall)

} // namespace baize::test

#include "test_ten_ball.moc"
