#include "support/registry.h"
#include "support/single_shot.h"
#include "text/accounts.h"

namespace baize::test {

class TestAccount : public QObject {
    Q_OBJECT

    static std::string accountOf(const Bout &bout, const Stroke &stroke, const Call &call = {})
    {
        const coach::ShotInContext shot = coach::shotInContextAt(afterShot(bout, {stroke, call}), 1).value();
        const coach::Intent intent = coach::intentOf(shot);
        return inWords(coach::accountOf(shot, intent), intent, shot);
    }

private slots:
    void aCalledKickThatHitsItsBallDidNotMissIt()
    {
        // Off the side cushion, as in a mirror.
        Bout bout("8-ball");
        bout.withOnly({"1", "8", "9"}).put("cue", 1.6, 0.08).put("1", 2.3, 0.1).put("8", 0.3, 0.3).put("9", 0.3, 1);
        int hits = 0;
        for (int tenths = -140; tenths < -80; tenths += 5) {
            const Call call{bout.ball("1"), 2, false, Call::Source::Chosen};
            const auto shot
                = coach::shotInContextAt(afterShot(bout, {Stroke{1, 0.1 * tenths * degree}, call}), 1).value();
            if (shot.record().cueHits().empty() || ai::cushionsJudgedIn(shot.record()) != 1)
                continue;
            ++hits;
            QVERIFY(coach::accountOf(shot, coach::intentOf(shot)).kind != coach::Account::Kind::PassedBall);
        }
        QCOMPARE_GT(hits, 0);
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

    void aBallThatDropsOffItsCallIsSaidToEndTheTurn()
    {
        const Bout bout = easySolid();
        VERIFY_MENTIONS(accountOf(bout, {1.5, 45 * degree, 0, 0, -0.3}, {bout.ball("1"), 0}),
                        "It potted the 1, but not as called");
    }
};

BAIZE_TEST(TestAccount)

} // namespace baize::test

#include "test_account.moc"
