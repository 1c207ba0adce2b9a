#include "support/bout.h"
#include "table/table_marks.h"

namespace baize::test {

class TestSnooker : public QObject {
    Q_OBJECT

private:
    static Bout onColour()
    {
        Bout bout("snooker");
        bout.play({hit("red1"), pot("red1")});
        return bout;
    }

    /// Player 2 has four points, and is snookered on this ball by the blue.
    static Bout withFreeBall(const std::string &ballOn)
    {
        Bout bout("snooker");
        bout.withOnly({ballOn, "blue", "pink", "black"}).put("blue", 1.2, 0.3).put(ballOn, 2, 0.3).play({});
        bout.choose("free ball");
        return bout;
    }

    /// The blue, pink and black stand round a point at the corners of a triangle, with this much room between them.
    static Bout withCageAt(double x, double y, double gap)
    {
        Bout bout("snooker");
        bout.withOnly({"red1", "blue", "pink", "black"});
        for (double angle = 0; const char *id : {"blue", "pink", "black"}) {
            const Vec3 offset = (diameter + gap) / std::numbers::sqrt3 * headingOf(angle += 120 * degree);
            bout.put(id, x + offset.x(), y + offset.y());
        }
        return bout;
    }

    static bool isMiss(const Verdict &verdict) { return verdict.ruling.front().code == Code::FoulAndMiss; }

    static constexpr double diameter = 0.0525;

private slots:
    void theColoursStandOnTheirSpots()
    {
        Bout bout("snooker");
        QVERIFY(bout.isAt("yellow", {0.737, 0.889 - 0.292, 0}));
        QVERIFY(bout.isAt("green", {0.737, 0.889 + 0.292, 0}));
        QVERIFY(bout.isAt("brown", {0.737, 0.889, 0}));
        QVERIFY(bout.isAt("blue", {1.7845, 0.889, 0}));
        QVERIFY(bout.isAt("pink", {2.67675, 0.889, 0}));
        QVERIFY(bout.isAt("black", {3.569 - 0.324, 0.889, 0}));
        QVERIFY(touching(bout.rack().layout, bout.ball("pink")).empty());
    }

    void aMaximumIs147()
    {
        Bout bout("snooker");
        for (int count = 1; count <= 15; ++count) {
            const std::string red = "red" + std::to_string(count);
            bout.play({hit(red), pot(red)});
            bout.calling("black").play({hit("black"), pot("black")});
        }
        for (const std::string colour : {"yellow", "green", "brown", "blue", "pink", "black"}) {
            QVERIFY(!bout.play({hit(colour), pot(colour)}).isFoul);
            QVERIFY(!bout.isUp(colour));
        }
        QCOMPARE(bout.rack().points, std::to_array({147, 0}));
        QCOMPARE(bout.rack().winner, 0U);
    }

    void thePenaltyIsTheDearestBallInvolvedAndAtLeastFour()
    {
        const std::vector<std::pair<std::vector<Beat>, int>> onRed{{{}, 4},
                                                                   {{hit("red1"), pot("cue")}, 4},
                                                                   {{hit("green")}, 4},
                                                                   {{hit("red1"), together(hit("blue"))}, 5},
                                                                   {{hit("red1"), together(hit("red2"))}, 0},
                                                                   {{hit("blue"), pot("pink")}, 6},
                                                                   {{hit("red1"), eject("pink")}, 6},
                                                                   {{hit("red1"), pot("red1"), pot("black")}, 7}};
        for (const auto &[beats, penalty] : onRed) {
            Bout bout("snooker");
            QCOMPARE(bout.play(beats).rack.points, std::to_array({0, penalty}));
            QVERIFY(bout.isAt("black", colourSpot(bout.table(), 7)));
            QVERIFY(bout.isAt("pink", colourSpot(bout.table(), 6)));
        }
        QCOMPARE(onColour().calling("pink").play({}).rack.points, std::to_array({1, 6}));
        QCOMPARE(onColour().calling("pink").play({hit("yellow")}).rack.points, std::to_array({1, 6}));
        QCOMPARE(onColour().calling("red2").play({hit("red2")}).rack.points, std::to_array({1, 7}));
        QCOMPARE(onColour().play({pot("cue")}).rack.points, std::to_array({1, 7}));
    }

    void afterAFoulTheOffenderCanBeMadeToPlayOnARed()
    {
        Bout bout = onColour();
        bout.calling("pink").play({hit("pink"), pot("cue")});
        QCOMPARE(bout.options(), QStringList({"Play on", "Make Player 1 play from here"}));
        QCOMPARE(bout.choose("Make").rack.turn, 0U);
        QCOMPARE_EQ(bout.rack().hand, Hand::D);
        QVERIFY(!bout.isUp("red1"));
        QCOMPARE(targetInWords(bout.turn()), "A red");
    }

    void aTouchingRedCountsAsHitButMustNotMove()
    {
        Bout bout("snooker");
        bout.withOnly({"red1", "black"}).put("red1", 1 + 2 * 0.02625, 0.3);
        VERIFY_MENTIONS(targetInWords(bout.turn()), "touching ball");
        QVERIFY(!Bout(bout).strike({.speed = 0.3, .direction = 180 * degree}).isFoul);
        VERIFY_MENTIONS(wordsOf(bout.strike({.speed = 0.3})), "a push");
    }

    void jumpingOverABallIsAFoul()
    {
        Bout bout("snooker");
        bout.withOnly({"red1", "blue"}).put("blue", 1.25, 0.3).put("red1", 2.4, 0.3);
        VERIFY_MENTIONS(wordsOf(bout.strike({.speed = 5, .elevation = 45 * degree, .cue = Cue::Jump})),
                        "jumped over the blue");
        QCOMPARE(bout.rack().points[1], 4);
    }

    void aFreeBallScoresAsTheBallOnAndIsSpotted()
    {
        Bout yellow = withFreeBall("yellow");
        QCOMPARE(yellow.calling("blue").play({hit("blue"), pot("blue"), pot("yellow")}).rack.points[1], 4 + 2);
        QVERIFY(yellow.isAt("blue", colourSpot(yellow.table(), 5)));
        QVERIFY(!yellow.isUp("yellow"));
        QCOMPARE(withFreeBall("red1").calling("blue").play({hit("blue"), pot("blue"), pot("red1")}).rack.points[1],
                 4 + 2);
        QVERIFY(withFreeBall("red1").calling("blue").play({hit("red1")}).isFoul);
        QVERIFY(!withFreeBall("red1").calling("black").play({hit("black"), together(hit("red1"))}).isFoul);
    }

    void snookeringBehindTheFreeBallIsAFoulUnlessTwoBallsRemain()
    {
        VERIFY_MENTIONS(wordsOf(withFreeBall("red1").calling("blue").play({hit("blue")})),
                        "snookered behind the free ball");
        Bout bout("snooker");
        bout.withOnly({"pink", "black"}).put("black", 1.2, 0.3).put("pink", 2, 0.3).play({});
        bout.choose("free ball");
        QVERIFY(!bout.calling("black").play({hit("black")}).isFoul);
    }

    void theSnookeringBallIsTheOneNearestTheCueBall()
    {
        const auto leaving = [](double pinkX, double pinkY) {
            return withFreeBall("red1").put("blue", 1.4, 0.3).put("pink", pinkX, pinkY).calling("blue");
        };
        QVERIFY(!leaving(1.2, 0.3).play({hit("blue")}).isFoul);
        QVERIFY(leaving(1.7, 0.3).play({hit("blue")}).isFoul);
        QVERIFY(leaving(1, 0.45).play({hit("blue")}).isFoul);                          // nearer, but it hides nothing
        QVERIFY(leaving(1.4, 0.33).put("blue", 1.4, 0.27).play({hit("blue")}).isFoul); // as near
        // Different balls hide different reds.
        QVERIFY(!leaving(1, 0.9).put("red2", 1, 1.4).play({hit("blue")}).isFoul);
    }

    void oneHiddenEdgeIsASnookerAndPassingBackCancelsTheFreeBall()
    {
        Bout bout("snooker");
        bout.withOnly({"red1", "blue"}).put("red1", 2, 0.3);
        // Half way along, the line to the red's edge is one radius out, so a ball within three radii hides it.
        Bout inSight = bout;
        inSight.put("blue", 1.5, 0.3 + 3.1 * 0.02625).play({});
        QCOMPARE(inSight.options().front(), "Play on");
        bout.put("blue", 1.5, 0.3 + 2.9 * 0.02625).play({});
        QCOMPARE(bout.options().front(), "Play on, with a free ball");
        bout.choose("Make");
        QCOMPARE(targetInWords(bout.turn()), "A red");
    }

    void aColourWhoseSpotIsTakenGoesToTheHighestFreeOne()
    {
        Bout bout("snooker");
        const Vec3 blackSpot = colourSpot(bout.table(), 7);
        bout.withOnly({"red1", "red2", "pink", "black"}).put("red2", blackSpot.x(), blackSpot.y());
        bout.play({hit("red1"), pot("black"), pot("pink")});
        QVERIFY(bout.isAt("pink", colourSpot(bout.table(), 6)));
        QVERIFY(bout.isAt("black", colourSpot(bout.table(), 5)));
    }

    void withEverySpotTakenItGoesTowardsTheTopCushionWithoutTouching()
    {
        Bout bout("snooker");
        const Vec3 blueSpot = colourSpot(bout.table(), 5);
        bout.put("blue", 1, 1).put("red1", blueSpot.x(), blueSpot.y()).play({hit("red1"), pot("blue")});
        QVERIFY(bout.isAt("blue", blueSpot + Vec3(2 * 0.02625, 0, 0), 0.001));
        QVERIFY(touching(bout.rack().layout, bout.ball("blue")).empty());
    }

    void aThirdMissWithAFullBallInSightLosesTheFrame()
    {
        Bout bout("snooker");
        bout.afterTheBreak();
        const Vec3 start = bout.rack().layout.position(0);
        VERIFY_MENTIONS(wordsOf(bout.strike({.speed = 0.1})), "Foul and a miss");
        bout.choose("back");
        QVERIFY(bout.isAt("cue", start));
        bout.play({});
        VERIFY_MENTIONS(wordsOf(bout.choose("back")), "warned");
        QCOMPARE(bout.play({}).rack.winner, 1U);
    }

    void aBallBehindAJawIsNotInSightButIsNoSnooker()
    {
        // The white is in the mouth of the far middle pocket, and the red is along that cushion.
        Bout bout("snooker");
        bout.withOnly({"red1", "black"}).put("cue", 1.7845, 1.78).put("red1", 0.6, 1.74);
        for (int attempt = 0; attempt < 4; ++attempt) {
            QVERIFY(isMiss(bout.play({})));
            QVERIFY(!bout.rack().winner);
            QCOMPARE(bout.options().front(), "Play on");
            QCOMPARE(bout.choose("back").ruling.back().code, Code::MustPlayAgain);
            bout.rack().points = {};
        }
    }

    void aBallAlongTheSameCushionIsInSight()
    {
        Bout bout("snooker");
        bout.withOnly({"red1", "black"}).put("cue", 1, diameter / 2).put("red1", 2.5, diameter / 2).play({});
        bout.choose("back");
        bout.play({});
        VERIFY_MENTIONS(wordsOf(bout.choose("back")), "warned");
    }

    void anImpossibleHitIsAFoulButNoMiss()
    {
        Bout shut = withCageAt(2.5, 0.8, diameter - 0.001).put("cue", 2.5, 0.8);
        QVERIFY(shut.play({hit("blue")}).isFoul);
        QVERIFY(!isMiss(shut.standing.verdict));
        QCOMPARE(shut.options().size(), 2);
        QVERIFY(isMiss(withCageAt(2.5, 0.8, diameter + 0.001).put("cue", 2.5, 0.8).play({hit("blue")})));
    }

    void theBallOnCanBeTheOneWalledIn()
    {
        // Six balls that touch it leave no room for a seventh.
        Bout bout("snooker");
        bout.withOnly({"red1"}).put("red1", 2.5, 0.8);
        for (double angle = 0; const char *id : {"yellow", "green", "brown", "blue", "pink", "black"}) {
            const Vec3 offset = 1.01 * diameter * headingOf(angle += 60 * degree);
            bout.put(id, 2.5 + offset.x(), 0.8 + offset.y());
        }
        QVERIFY(!isMiss(Bout(bout).play({hit("pink")})));
        QVERIFY(isMiss(bout.put("black", 3, 1.5).put("yellow", 3.2, 1.5).play({hit("pink")})));
    }

    void aCushionCanBePartOfTheWall()
    {
        Bout bout("snooker");
        bout.withOnly({"red1", "blue", "pink", "black"}).put("cue", 1, 0.03);
        bout.put("blue", 0.92, 0.05).put("pink", 1, 0.1).put("black", 1.08, 0.05);
        QVERIFY(!isMiss(Bout(bout).play({hit("pink")})));
        // Now the white fits between the black and the cushion.
        QVERIFY(isMiss(bout.put("black", 1.08, 0.08).play({hit("pink")})));
    }

    void anImpossibleHitMustStillBePlayedHardEnough()
    {
        const Bout bout = withCageAt(2.5, 0.8, diameter - 0.001).put("cue", 2.5, 0.8);
        const double atRed = directionOf(bout.standing.rack().layout.position(bout.ball("red1")) - Vec3(2.5, 0.8, 0));
        QVERIFY(!isMiss(Bout(bout).strike({.speed = 1, .direction = atRed})));
        QVERIFY(isMiss(Bout(bout).strike({.speed = 0.1, .direction = atRed})));
    }

    void thereIsNoMissWhileAPlayerNeedsPenaltyPoints()
    {
        Bout bout("snooker");
        bout.withOnly({"pink", "black"}).rack().points = {14, 0};
        bout.play({});
        QCOMPARE(bout.options().size(), 2);
    }

    void theColourAfterARedIsLeftOnlyToTheStriker()
    {
        // After the last red, 34 are left to the striker and 27 to the opponent. The foul is worth 4.
        const auto isMissAt = [](int striker, int opponent) {
            Bout bout("snooker");
            bout.withOnly({"red1", "yellow", "green", "brown", "blue", "pink", "black"});
            bout.play({hit("red1"), pot("red1")});
            bout.rack().points = {striker, opponent};
            return isMiss(bout.calling("yellow").play({}));
        };
        QVERIFY(!isMissAt(28, 0));
        QVERIFY(isMissAt(27, 0));
        QVERIFY(isMissAt(0, 23));
        QVERIFY(!isMissAt(0, 24));
    }

    void aFoulEndsTheBreakEvenIfTheBallsGoBack()
    {
        for (const char *game : {"snooker", "six-red"}) {
            Bout bout(game);
            bout.afterTheBreak().play({hit("red1"), pot("red1"), pot("red2")});
            bout.calling("pink").play({});
            bout.choose("back");
            QCOMPARE(bout.calling("pink").play({hit("pink"), pot("pink")}).rack.recall(Memo::Break), 6);
        }
    }

    void theFirstPotOrFoulOnTheBlackEndsTheFrameUnlessLevel()
    {
        Bout bout("snooker");
        bout.withOnly({"black"}).rack().points = {48, 40};
        QCOMPARE(Bout(bout).play({}).rack.winner, 0U);
        bout.rack().points = {47, 40};
        VERIFY_MENTIONS(wordsOf(bout.play({hit("black"), pot("cue")})), "re-spotted");
        const std::size_t first = bout.choose("Let").rack.turn;
        QVERIFY(bout.isAt("black", colourSpot(bout.table(), 7)));
        QCOMPARE_EQ(bout.rack().hand, Hand::D);
        QCOMPARE(Bout(bout).play({}).rack.winner, 1 - first);
        QCOMPARE(bout.play({hit("black"), pot("black")}).rack.winner, first);
    }
};

BAIZE_TEST(TestSnooker)

} // namespace baize::test

#include "test_snooker.moc"
