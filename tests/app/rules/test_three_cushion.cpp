#include "support/bout.h"
#include "table/table_marks.h"

namespace baize::test {

class TestThreeCushion : public QObject {
    Q_OBJECT

private slots:
    void aPointNeedsThreeCushionsBeforeTheSecondBall()
    {
        const std::vector<std::pair<std::vector<Beat>, int>> shots{
            {{rail(), rail(), rail(), hit("red"), hit("yellow")}, 1},
            {{hit("yellow"), rail(), hit("yellow"), rail(), rail(), hit("red")}, 1},
            {{hit("red"), rail(), rail(), hit("yellow"), rail(), hit("yellow")}, 0},
            {{hit("red"), rail(), rail(), rail(), together(hit("yellow"))}, 0},
            {{hit("red"), rail("red"), rail(), rail(), hit("yellow")}, 0},
            {{hit("red"), rail(), rail(), rail(), knock("red", "yellow")}, 0}};
        for (const auto &[beats, points] : shots) {
            const Verdict verdict = Bout("three-cushion").afterTheBreak().play(beats);
            QCOMPARE(verdict.rack.points[0], points);
            QCOMPARE(verdict.rack.turn, points == 1 ? 0U : 1U);
            QVERIFY(!verdict.isFoul);
        }
    }

    void theBreakMustHitTheRedDirectly()
    {
        Bout bout("three-cushion");
        QVERIFY(bout.play({rail(), hit("red"), rail(), rail(), hit("yellow")}).isFoul);
        QCOMPARE_EQ(bout.rack().points[0], 0);
        QCOMPARE_EQ(bout.rack().hand, Hand::None);
        QCOMPARE(bout.turn().cueBall, bout.ball("yellow"));
    }

    void theStarterChoosesTheSide()
    {
        Bout bout("three-cushion");
        MatchController match(bout.file(), usualPhysics());
        const auto placed = [&](double y) {
            valueOf(match.act(Seat::both(), action::Place{0, {1.5, y, 0}}));
            return flat(match.snapshot()->layout().position(0));
        };
        QVERIFY(bout.isAt("white", {0.71, 0.71 - 0.1825, 0}));
        QVERIFY(bout.standing.awaitsShot());
        QVERIFY(placed(1.3).isApprox(Vec3(0.71, 0.71 + 0.1825, 0)));
        QVERIFY(placed(0.7).isApprox(Vec3(0.71, 0.71 - 0.1825, 0)));
        const Stroke stroke{.speed = 1};
        QVERIFY(!match.act(Seat::both(), action::Shoot{stroke, {}, Vec3(0.71, 1, 0)}));
        QVERIFY(match.act(Seat::both(), action::Shoot{stroke, {}, Vec3(0.71, 0.8925, 0)}));
    }

    void aBallOffTheTableCancelsThePointAndIsSpotted()
    {
        Bout bout("three-cushion");
        bout.afterTheBreak().put("red", 2, 1).play({hit("red"), eject("red"), rail(), rail(), rail(), hit("yellow")});
        QCOMPARE(bout.rack().points[0], 0);
        QVERIFY(bout.isAt("red", footSpot(bout.table())));
    }

    void aBlockedBallTakesTheBlockersSpot()
    {
        Bout bout("three-cushion");
        bout.afterTheBreak().put("red", 2, 1).put("white", 2.13, 0.71).play({hit("red"), eject("red")});
        QVERIFY(bout.isAt("red", centreSpot(bout.table())));
    }

    void aFrozenCueBallIsPlayedAwayOrSpotted()
    {
        Bout bout("three-cushion");
        bout.afterTheBreak().put("yellow", 2, 1).put("red", 2 + 2 * 0.03075, 1).play({});
        Bout spotted = bout;
        spotted.choose("spotted");
        QVERIFY(spotted.isAt("yellow", headSpot(bout.table())));
        QVERIFY(spotted.isAt("red", footSpot(bout.table())));
        bout.choose("away");
        QVERIFY(!Bout(bout).strike({.speed = 0.3, .direction = 180 * degree}).isFoul);
        VERIFY_MENTIONS(wordsOf(bout.strike({.speed = 1})), "into a ball that it was frozen to");
    }

    void playingIntoAFrozenCushionIsAFoul()
    {
        Bout bout("three-cushion");
        bout.afterTheBreak().put("white", 1, std::sqrt(0.03075 * 0.03075 - 0.00625 * 0.00625) + 1e-6);
        VERIFY_MENTIONS(wordsOf(bout.strike({.speed = 1, .direction = -45 * degree})), "into the cushion");
    }

    void reachingTheTargetWinsTheMatch()
    {
        Bout bout("three-cushion", 2);
        const std::vector<Beat> point{hit("red"), rail(), rail(), rail(), hit("yellow")};
        QVERIFY(!bout.play(point).rack.winner);
        QCOMPARE(bout.play(point).rack.winner, 0U);
        QVERIFY(bout.standing.isOver());
    }
};

BAIZE_TEST(TestThreeCushion)

} // namespace baize::test

#include "test_three_cushion.moc"
