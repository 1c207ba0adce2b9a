#include "match/stalemate.h"
#include "support/bout.h"

namespace baize::test {

class TestStalemate : public QObject {
    Q_OBJECT

private:
    /// 8-ball, where the stripes' player broke, and each player's last ball sits on the foot rail.
    static Bout deadlock()
    {
        Bout bout("8-ball");
        bout.withOnly({"1", "8", "9"}).put("cue", 0.5, 0.6).put("1", 2.5, 0.3).put("8", 2.5, 0.6).put("9", 2.5, 0.9);
        bout.rack().breaker = 1;
        bout.standing.wins = {2, 1};
        return bout;
    }

    /// Fouls that reach no ball.
    static void tap(MatchController &match, int times)
    {
        for (int count = 0; count < times; ++count)
            valueOf(match.act(Seat::both(), action::Shoot{Stroke{.speed = 0.05, .direction = 90 * degree}}));
    }

    static std::optional<Error::Code> refusal(MatchController &match, const Seat &seat)
    {
        const auto done = match.act(seat, action::Stalemate());
        return done ? std::nullopt : std::optional(done.error().code);
    }

private slots:
    void theSameBreakerBreaksAFreshRackAndRacksWonStand()
    {
        MatchController match(deadlock().file(), usualPhysics());
        const std::uint64_t seed = match.snapshot()->rack().seed;
        QVERIFY(match.act(Seat::both(), action::Stalemate()));
        const SnapshotPtr now = match.snapshot();
        QCOMPARE(wordsOf(now->standing().verdict), "A stalemate: the balls are racked again. Player 2 to break.");
        QVERIFY(now->rack().isBreak);
        QCOMPARE_EQ(now->rack().turn, 1);
        QCOMPARE_NE(now->rack().seed, seed);
        QCOMPARE(now->standing().wins, std::to_array({2, 1}));
        for (std::size_t ball = 0; ball < 16; ++ball)
            QVERIFY(now->layout().isUp(ball));
        QVERIFY(match.act(Seat::both(), action::Undo()));
        QCOMPARE(match.snapshot()->rack().seed, seed);
    }

    void aFramesPointsAreVoid()
    {
        Bout bout("snooker");
        bout.afterTheBreak().rack().points = {41, 7};
        QCOMPARE(rackAgain(bout.setup, bout.standing).rack().points, std::to_array({0, 0}));
    }

    void straightPoolKeepsItsScoreAndLagsForANewOpeningBreak()
    {
        Bout bout("straight-pool", 50);
        bout.afterTheBreak().calling("3", 0).play({hit("3"), pot("3")});
        bout.rack().points = {17, -2};
        bout.rack().memory[Memo::Fouls1] = 2;
        MatchController match(bout.file(), usualPhysics());
        QVERIFY(match.act(Seat::both(), action::Stalemate()));
        bout.standing = match.snapshot()->standing();
        QVERIFY(bout.rack().isLag);
        bout.strike({.speed = 0.2}); // which falls short
        VERIFY_MENTIONS(wordsOf(bout.strike({.speed = 1.2})), "Player 2 wins the lag");

        const Rack next = chooseOption(bout.standing, 1).rack();
        QVERIFY(next.isBreak);
        QCOMPARE(next.turn, 0U);
        QCOMPARE(next.layout.ballsUp().size(), 16U);
        QCOMPARE(next.points, std::to_array({17, -2}));
        QCOMPARE(next.recall(Memo::Fouls1), 2);
        QCOMPARE(next.recall(Memo::Run), 0);
    }

    void onePlayerMayClaimItOnlyAfterThreeIdleTurnsEach()
    {
        MatchController match(deadlock().file(), usualPhysics());
        tap(match, 5);
        QCOMPARE(refusal(match, Seat::of(0)), Error::Code::NotStalled);
        tap(match, 1);
        QCOMPARE(refusal(match, Seat::of(0)), std::nullopt);
        QVERIFY(!isStalled(match.snapshot()->history));
    }

    void aBallThatTravelsStartsTheCountAgain()
    {
        MatchController match(deadlock().put("1", 0.8, 0.3).file(), usualPhysics());
        tap(match, 2);
        QVERIFY(match.act(Seat::both(), action::Shoot{Stroke{.speed = 0.4}, {}, Vec3(0.7, 0.3, 0)}));
        tap(match, 5);
        QVERIFY(!isStalled(match.snapshot()->history));
        tap(match, 1);
        QVERIFY(isStalled(match.snapshot()->history));
    }

    void thereIsNoneBeforeTheBreakNorInThreeCushion()
    {
        for (const Bout &bout : {Bout("9-ball"), Bout(Bout("three-cushion").afterTheBreak())}) {
            MatchController match(bout.file(), usualPhysics());
            QCOMPARE(refusal(match, Seat::both()), Error::Code::NoStalemate);
        }
    }
};

BAIZE_TEST(TestStalemate)

} // namespace baize::test

#include "test_stalemate.moc"
