#include "support/bout.h"
#include "table/table_marks.h"

namespace baize::test {

class TestSixRed : public QObject {
    Q_OBJECT

private:
    /// The black hides the only red.
    static Bout snookered(std::string_view game)
    {
        Bout bout(game, 1);
        bout.withOnly({"red1", "blue", "pink", "black"})
            .put("cue", 1, 0.5)
            .put("black", 1.1, 0.5)
            .put("red1", 2.5, 0.5);
        return bout;
    }

private slots:
    void sixRedsAreRackedBehindThePink()
    {
        Bout bout("six-red");
        QCOMPARE(bout.turn().ballsOn.size(), 6U);
        QCOMPARE(inWords(bout.turn().summary, {}), "75 left"); // 6 × 8 + 27
        QCOMPARE(inWords(Bout("snooker").turn().summary, {}), "147 left");
        bout.rack().memory[Memo::FreeBall] = 1;
        QCOMPARE(inWords(bout.turn().summary, {}), "83 left");
    }

    void aSnookerBehindTheNominatedColourIsAFoulOnlyHere()
    {
        for (const char *game : {"six-red", "snooker"}) {
            Bout bout = snookered(game);
            bout.rack().memory[Memo::OnColour] = 1;
            QVERIFY(!Bout(bout).calling("blue").play({hit("blue")}).isFoul);
            QCOMPARE(bout.calling("black").play({hit("black")}).rack.points[1], game == std::string("snooker") ? 0 : 7);
        }
    }

    void theFifthMissGivesBallInHandInPlaceOfAnotherTry()
    {
        Bout bout = snookered("six-red");
        bout.rack().points = {10, 0};
        for (int misses = 1; misses < 5; ++misses) {
            bout.play({rail()});
            QCOMPARE(wordsOf(bout.choose("Put the balls back")).ends_with("ball in hand."), misses == 4);
        }
        Bout behind = bout;
        bout.play({rail()});
        QVERIFY(bout.options().filter("back").isEmpty());
        QCOMPARE(bout.choose("anywhere").rack.hand, Hand::Anywhere);

        behind.rack().points = {0, 60};
        behind.play({rail()});
        QCOMPARE(behind.options().size(), 2);
    }

    void theScoreboardCountsTheSnookersNeeded()
    {
        const auto noteAt = [](const std::vector<std::string> &ids, int lead) {
            Bout bout("snooker");
            bout.withOnly(ids).rack().points = {0, lead};
            return inWords(bout.turn().notes[0], {});
        };
        QCOMPARE(noteAt({"pink", "black"}, 13), "");
        QCOMPARE(noteAt({"pink", "black"}, 19), "Needs a snooker"); // a foul on the pink is worth 6
        QCOMPARE(noteAt({"pink", "black"}, 20), "Needs 2 snookers");
        QCOMPARE(noteAt({"red1", "pink", "black"}, 21 + 9), "Needs 3 snookers");
    }
};

BAIZE_TEST(TestSixRed)

} // namespace baize::test

#include "test_six_red.moc"
