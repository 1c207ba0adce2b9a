#include "support/bout.h"
#include "table/table_marks.h"

namespace baize::test {

/// What each game's book makes of a double hit, a miscue, a frozen ball and the rail. The strokes are simulated.
class TestStrokeFouls : public QObject {
    Q_OBJECT

private:
    /// The cue ball is `gap` short of a ball on, which lies straight down the table from it.
    static Bout closeTo(std::string_view game, double gap)
    {
        Bout bout(game);
        bout.afterTheBreak();
        Layout &layout = bout.rack().layout;
        const double touching = 2 * std::sqrt(layout.balls[0].params.radius * layout.balls[1].params.radius);
        layout.place(bout.turn().cueBall, {1, 0.25, 0});
        layout.place(bout.turn().ballsOn.front(), {1 + touching + gap, 0.25, 0});
        return bout;
    }

private slots:
    void aDoubleHitIsAFoulInEveryGame()
    {
        for (const Game *game : twoPlayerGames()) {
            for (const double gap : {0.0005, 0.01}) {
                Bout bout = closeTo(game->info().id, gap);
                const Verdict &verdict = bout.strike({.speed = 1.5});
                QVERIFY2(verdict.isFoul, wordsOf(verdict).c_str());
                QVERIFY2(foulIn(verdict.ruling) == Code::DoubleHit, wordsOf(verdict).c_str());
                QCOMPARE(verdict.rack.turn, 1U);
            }
        }
    }

    void itCostsBallInHandAtPoolAndFourAtSnooker()
    {
        QCOMPARE(closeTo("9-ball", 0.005).strike({.speed = 1.5}).rack.hand, Hand::Anywhere);
        QCOMPARE(closeTo("snooker", 0.005).strike({.speed = 1.2}).rack.points[1], 4);
    }

    void aPushOutDoesNotExcuseIt()
    {
        Bout bout("9-ball");
        bout.play({hit("1"), pot("2"), cross("3"), cross("4")});
        QCOMPARE(bout.turn().declaration, Declaration::PushOut);
        QVERIFY(bout.declaring().play({{Fact::Kind::DoubleHit, {}}}).isFoul);
    }

    void onlyPoolAllowsAStrokeThroughAFrozenBall()
    {
        const auto foulOf = [](const char *game) { return foulIn(closeTo(game, 0).strike({.speed = 1}).ruling); };
        QCOMPARE(foulOf("8-ball"), std::nullopt);
        QCOMPARE(foulOf("9-ball"), std::nullopt);
        QCOMPARE(foulOf("snooker"), Code::Push);
        QCOMPARE(foulOf("three-cushion"), Code::IntoFrozenBall);
    }

    void aMiscueIsToldOfAndIsNoFoul()
    {
        Bout bout = closeTo("9-ball", 0.1);
        const Verdict &verdict = bout.strike({.speed = 6, .direction = -10 * degree, .side = 0.68});
        QVERIFY2(!verdict.isFoul, wordsOf(verdict).c_str());
        QVERIFY2(wordsOf(verdict).starts_with("A miscue."), wordsOf(verdict).c_str());
    }

    void aScoopOverABallIsAFoulInEveryGame()
    {
        for (const Game *game : twoPlayerGames()) {
            Bout bout = closeTo(game->info().id, 0.6);
            Layout &layout = bout.rack().layout;
            layout.place(layout.balls.size() - (game->info().table == TableKind::Carom ? 2 : 1), {1.17, 0.25, 0});
            const Verdict &verdict = bout.strike({.speed = 3, .elevation = 3 * degree, .height = -0.9});
            const Code expected = game->info().table == TableKind::Snooker ? Code::Jump : Code::Scoop;
            QVERIFY2(foulIn(verdict.ruling) == expected, wordsOf(verdict).c_str());
        }
    }

    void aHopIsNoScoopWithoutBothAMiscueAndABallInTheWay()
    {
        const Beat miscue{Fact::Kind::Miscue, {}};
        const auto over = [](const char *ball) { return Beat{Fact::Kind::Jump, {}, ball}; };
        const auto foulOf
            = [](const std::vector<Beat> &beats) { return foulIn(Bout("9-ball").afterTheBreak().play(beats).ruling); };
        QCOMPARE(foulOf({miscue, over("5"), hit("1"), rail()}), Code::Scoop);
        QCOMPARE(foulOf({over("5"), hit("1"), rail()}), std::nullopt);
        QCOMPARE(foulOf({miscue, hit("1"), over("1"), rail()}), std::nullopt);
        // The same stroke as a scoop, with nothing in its way.
        const Verdict open = closeTo("9-ball", 0.6).strike({.speed = 3, .elevation = 3 * degree, .height = -0.9});
        QVERIFY2(!open.isFoul, wordsOf(open).c_str());
        QVERIFY2(wordsOf(open).starts_with("A miscue."), wordsOf(open).c_str());
    }

    void aMiscueDoesNotExcuseADoubleHit()
    {
        const Verdict verdict = closeTo("9-ball", 0.0005).strike({.speed = 3, .side = 0.6});
        QVERIFY2(foulIn(verdict.ruling) == Code::DoubleHit, wordsOf(verdict).c_str());
        QVERIFY2(wordsOf(verdict).starts_with("A miscue."), wordsOf(verdict).c_str());
    }

    void aBallThatComesBackOffTheRailIsInPlayButAFoulAtCarom()
    {
        const Beat onWood{Fact::Kind::Frame, {}};
        QVERIFY(!Bout("9-ball").afterTheBreak().play({hit("1"), rail(), onWood}).isFoul);
        QCOMPARE(foulIn(Bout("three-cushion").afterTheBreak().play({hit("red"), rail(), onWood}).ruling),
                 Code::OnFrame);
    }

    void aBallThatIsStoppedOverARailOrAPocketIsSetDownOnTheCloth()
    {
        Layout layout = emptyLayout(defaultTablePreset());
        for (const Vec3 &place : {Vec3(1, -0.05, 0.08), Vec3(-0.03, -0.03, 0.02), Vec3(1, 0.03, 0.2)}) {
            layout.add(poolBalls(3).back(), place);
            layout.balls.back().state = {place, {1, 0, 0}, Vec3::Zero(), Motion::Airborne};
        }
        setDown(layout);
        QVERIFY(layout.isAtRest());
        for (const std::size_t ball : {0U, 1U, 2U})
            QVERIFY(layout.hasRoom(ball, layout.position(ball), 0));
    }

    void manyHopsOnOneCushionCountOnce()
    {
        Layout layout = emptyLayout(*findTablePreset("carom"));
        layout.add(caromBalls().front(), Vec3::Zero());
        layout.balls[0].state = {{1, -0.03, 0.08}, {0.1, 0, 0}, Vec3::Zero(), Motion::Airborne};
        const Profile profile = preset("realistic", TableKind::Carom);
        const Outcome outcome = simulate(layout.shot({}), profile);
        const auto cushions = recordShot(layout, 0, profile.constants, outcome).all(Fact::Kind::Cushion);
        QVERIFY(countOf(outcome, EventType::Surface) > 3);
        QCOMPARE(std::ranges::count_if(cushions, [](const Fact &fact) { return fact.time < 1; }), 1);
    }
};

BAIZE_TEST(TestStrokeFouls)

} // namespace baize::test

#include "test_stroke_fouls.moc"
