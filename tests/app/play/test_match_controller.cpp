#include "match/shooting.h"
#include "play/computer.h"
#include "rules/practice.h"
#include "support/bout.h"

namespace baize::test {

class TestMatchController : public QObject {
    Q_OBJECT

private:
    using Cause = Snapshot::Cause;
    using Phase = Snapshot::Phase;
    using Refusal = Error::Code;

    static constexpr auto inBackground = MatchController::Shots::InBackground;

    /// So soft that it reaches no other ball.
    static action::Shoot tap() { return {Stroke{.speed = 0.05, .direction = 90 * degree}}; }

    /// A stun shot down the diagonal of the far corner, where pottable() has its first ball.
    static action::Shoot potting() { return {Stroke{.speed = 1.5, .direction = 45 * degree, .height = -0.3}}; }

    static Bout pottable(const std::vector<std::string> &ids, int raceTo = 3)
    {
        Bout bout("9-ball", raceTo);
        bout.withOnly(ids).put("cue", 2.04, 0.77).put(ids.front(), 2.34, 1.07);
        return bout;
    }

    static MatchHistory practice()
    {
        const MatchSetup setup{&practiceGame(), &defaultTablePreset()};
        return MatchHistory::from(setup, startMatch(setup));
    }

    /// Empty if the action is taken, or if its refusal changes or announces anything.
    static std::optional<Refusal> refusal(MatchController &match, const Seat &seat, const Action &action)
    {
        const SnapshotPtr before = match.snapshot();
        bool isAnnounced = false;
        const QObject listener;
        connect(&match, &MatchController::changed, &listener, [&] { isAnnounced = true; });
        const auto result = match.act(seat, action);
        return result || isAnnounced || match.snapshot() != before ? std::nullopt : std::optional(result.error().code);
    }

    static std::size_t cursorAfter(MatchController &match, const Seat &seat, const Action &action)
    {
        valueOf(match.act(seat, action));
        return match.snapshot()->history.cursor();
    }

    static bool settles(const MatchController &match)
    {
        return QTest::qWaitFor([&] { return match.snapshot()->phase != Phase::Simulating; }, 600'000);
    }

    /// Its phase, turn and last step all tell of the same position.
    static bool isConsistent(const Snapshot &snapshot)
    {
        if (snapshot.history.cursor() >= snapshot.history.size())
            return false;
        const Standing &standing = snapshot.standing();
        const Turn turn = turnIn(snapshot.setup(), standing);
        const bool isShooting = snapshot.phase == Phase::AwaitsShot || snapshot.phase == Phase::Simulating;
        return isShooting == standing.awaitsShot() && (snapshot.phase == Phase::Over) == standing.isOver()
               && snapshot.turn.cueBall == turn.cueBall && snapshot.turn.ballsOn == turn.ballsOn
               && (!isShooting || snapshot.layout().isUp(turn.cueBall)) && snapshot.layout().isAtRest()
               && (snapshot.cause != Cause::Shot || (snapshot.history.step().shot && !snapshot.history.canRedo()));
    }

    /// Allowed or not.
    static Action anyAction(Random &random)
    {
        const Vec3 point{random.between(-0.2, 3), random.between(-0.2, 1.5), 0};
        const Stroke stroke{random.between(0.1, 7), random.angle()};
        const std::array<Action, 10> actions{action::Shoot{stroke},
                                             action::Shoot{stroke, {}, point},
                                             action::Shoot{stroke, {random.below(25), random.below(8), true}},
                                             action::Shoot(),
                                             action::Place{random.chance(0.7) ? 0 : random.below(25), point},
                                             action::Choose{random.below(4)},
                                             action::Concede(),
                                             action::Undo(),
                                             action::Redo(),
                                             action::Retry()};
        return actions.at(random.weighted(std::array{8.0, 2.0, 2.0, 0.5, 2.0, 6.0, 1.0, 2.0, 2.0, 1.0}));
    }

private slots:
    void aShotIsRuledOnAndLeavesEarlierSnapshotsAlone()
    {
        MatchController match(pottable({"1", "9"}).file(), usualPhysics());
        const SnapshotPtr before = match.snapshot();
        QVERIFY(match.act(Seat::of(0), potting()));
        const SnapshotPtr after = match.snapshot();
        QCOMPARE(wordsOf(after->standing().verdict), "Player 1 pots the 1 and plays on.");
        QCOMPARE_EQ(after->cause, Cause::Shot);
        QCOMPARE_EQ(after->phase, Phase::AwaitsShot);
        QCOMPARE(after->layout().id(after->turn.ballsOn.at(0)), "9");
        QCOMPARE_EQ(before->history.size(), 1);
        QVERIFY(before->layout().isUp(before->turn.ballsOn.at(0)));
    }

    void everyListenerGetsEverySnapshotInOrderThoughOneActs()
    {
        MatchController match(Bout("9-ball").file(), usualPhysics());
        std::array<std::vector<std::size_t>, 2> cursors;
        connect(&match, &MatchController::changed, [&](const SnapshotPtr &snapshot) {
            cursors[0].push_back(snapshot->history.cursor());
            if (snapshot->cause == Cause::Shot)
                QVERIFY(match.act(Seat::both(), action::Undo()));
        });
        connect(&match, &MatchController::changed, [&](const SnapshotPtr &snapshot) {
            cursors[1].push_back(snapshot->history.cursor());
            QVERIFY(isConsistent(*snapshot));
        });
        QVERIFY(match.act(Seat::of(0), tap()));
        QCOMPARE(cursors[0], std::vector<std::size_t>({1, 0}));
        QCOMPARE(cursors[1], cursors[0]);
    }

    void actionsOutOfTurnAreRefused()
    {
        MatchController match(Bout("8-ball").file(), usualPhysics());
        QCOMPARE(refusal(match, Seat::of(1), tap()), Refusal::NotYourTurn);
        QCOMPARE(refusal(match, Seat::of(1), action::Place{0, {0.3, 0.3, 0}}), Refusal::NotYourTurn);
        QCOMPARE(refusal(match, Seat::of(0), action::Choose{0}), Refusal::NoSuchOption);

        // An illegal break, after which the other player chooses.
        QVERIFY(match.act(Seat::of(0), tap()));
        QCOMPARE(match.snapshot()->phase, Phase::AwaitsChoice);
        QCOMPARE(refusal(match, Seat::of(0), action::Choose{0}), Refusal::NotYourTurn);
        QCOMPARE(refusal(match, Seat::of(1), tap()), Refusal::ChoicePending);
        QCOMPARE(refusal(match, Seat::of(1), action::Choose{3}), Refusal::NoSuchOption);
        QVERIFY(match.act(Seat::of(1), action::Choose{0}));
    }

    void illegalActionsAreRefused()
    {
        Bout bout("9-ball");
        MatchController match(bout.file(), usualPhysics());
        const Seat seat = Seat::of(0);
        const Stroke stroke{.speed = 1};
        QCOMPARE(refusal(match, seat, action::Shoot()), Refusal::NoShot);
        QCOMPARE(refusal(match, seat, action::Shoot{stroke, {.declared = true}}), Refusal::NoDeclaration);
        QCOMPARE(refusal(match, seat, action::Shoot{stroke, {.ball = 10}}), Refusal::NoSuchOption);
        QCOMPARE(refusal(match, seat, action::Shoot{stroke, {.pocket = 6}}), Refusal::NoSuchOption);
        QCOMPARE(refusal(match, seat, action::Shoot{stroke, {}, Vec3(0.7, 0.6, 0)}), Refusal::BadPlace);
        QCOMPARE(refusal(match, seat, action::Place{1, {0.3, 0.3, 0}}), Refusal::NotInHand);
        QCOMPARE(refusal(match, seat, action::Rearrange{bout.rack(), {}}), Refusal::FixedLayout);
        QCOMPARE(refusal(match, seat, action::Undo()), Refusal::NothingToUndo);
        QCOMPARE(refusal(match, seat, action::Redo()), Refusal::NothingToRedo);
        QCOMPARE(refusal(match, seat, action::Retry()), Refusal::NothingToUndo);

        match.begin(bout.afterTheBreak().file(), usualPhysics());
        QCOMPARE(refusal(match, seat, action::Place{0, {0.3, 0.3, 0}}), Refusal::NotInHand);
        QCOMPARE(refusal(match, seat, action::Shoot{stroke, {}, Vec3(0.3, 0.3, 0)}), Refusal::NotInHand);
    }

    void aBallInHandStaysInItsAreaAndTakesNoStep()
    {
        MatchController match(Bout("9-ball").file(), usualPhysics());
        QVERIFY(match.act(Seat::of(0), action::Place{0, {2, 0.3, 0}}));
        const SnapshotPtr now = match.snapshot();
        QCOMPARE_EQ(now->cause, Cause::Placed);
        QVERIFY(!now->history.canUndo());
        // The head string is a quarter of the way along.
        QVERIFY(now->layout().position(0).x() < 2.54 / 4);
        COMPARE_NEAR((flat(now->layout().position(0)) - Vec3(2.54 / 4, 0.3, 0)).norm(), 0, 1e-3);
    }

    void undoAndRedoPassOverTheOtherSeatsTurns()
    {
        // Player 1 fouls; Player 2 pots a ball, then fouls.
        MatchController match(pottable({"1", "9"}).file(), usualPhysics());
        action::Shoot fromInHand = potting();
        fromInHand.place = Vec3(2.04, 0.77, 0);
        QVERIFY(match.act(Seat::of(0), tap()));
        QVERIFY(match.act(Seat::of(1), fromInHand));
        QVERIFY(match.act(Seat::of(1), tap()));

        QCOMPARE(cursorAfter(match, Seat::of(0), action::Undo()), 0U);
        QCOMPARE(cursorAfter(match, Seat::of(0), action::Redo()), 3U);
        QCOMPARE(cursorAfter(match, Seat::both(), action::Undo()), 2U);
        QCOMPARE(cursorAfter(match, Seat::both(), action::Undo()), 1U);
        QCOMPARE(cursorAfter(match, Seat::both(), action::Redo()), 2U);
        QCOMPARE(match.snapshot()->history.size(), 4U);
    }

    void retryGoesBackPastAChoiceToTheShot()
    {
        MatchController match(Bout("8-ball").file(), usualPhysics());
        QVERIFY(match.act(Seat::both(), tap()));
        QCOMPARE(cursorAfter(match, Seat::both(), action::Choose{0}), 2U);
        QCOMPARE(cursorAfter(match, Seat::both(), action::Retry()), 0U);
    }

    void concedingGivesTheRackToTheOtherPlayer()
    {
        MatchController match(Bout("9-ball", 2).file(), usualPhysics());
        QVERIFY(match.act(Seat::of(1), action::Concede()));
        QCOMPARE(wordsOf(match.snapshot()->standing().verdict), "Player 2 concedes.");
        QCOMPARE(match.snapshot()->standing().wins, std::to_array({1, 0}));
        QCOMPARE(refusal(match, Seat::of(1), action::Concede()), Refusal::NothingToConcede);

        // Either may go on to the next rack, which Player 2 breaks. Of two at one seat, it is the striker who concedes.
        QVERIFY(match.act(Seat::of(0), action::Choose{0}));
        QVERIFY(match.act(Seat::both(), action::Concede()));
        QCOMPARE(wordsOf(match.snapshot()->standing().verdict), "Player 2 concedes. Player 1 wins the match.");
        QCOMPARE(refusal(match, Seat::both(), tap()), Refusal::MatchOver);
        QCOMPARE(refusal(match, Seat::both(), action::Choose{0}), Refusal::MatchOver);
        QCOMPARE(cursorAfter(match, Seat::both(), action::Undo()), 2U);
    }

    void practiceIsAGameInWhichAnyBallMayBeMoved()
    {
        MatchController match(practice(), usualPhysics());
        const Seat seat = Seat::of(0);
        QVERIFY(match.act(seat, action::Place{5, {1, 0.2, 0}}));
        QCOMPARE(flat(match.snapshot()->layout().position(5)), Vec3(1, 0.2, 0));
        QCOMPARE(refusal(match, seat, action::Concede()), Refusal::NothingToConcede);

        QVERIFY(
            match.act(seat, action::Rearrange{practiceRack(pottable({"9"}).rack().layout, 0), {{Code::OwnLayout}}}));
        QVERIFY(match.act(seat, potting()));
        QCOMPARE(wordsOf(match.snapshot()->standing().verdict), "Potted the 9.");
        QVERIFY(match.snapshot()->standing().verdict.isSuccessFor(0));

        // With no ball left to hit, there is still no foul, and no end.
        QVERIFY(match.act(seat, tap()));
        const SnapshotPtr now = match.snapshot();
        QVERIFY(!now->standing().verdict.isFoul);
        QVERIFY(!now->standing().verdict.isSuccessFor(0));
        QCOMPARE_EQ(now->phase, Phase::AwaitsShot);
        QCOMPARE_EQ(now->rack().turn, 0);
        QCOMPARE_EQ(now->rack().hand, Hand::Anywhere);
    }

    void onlyPracticeAdoptsAShotAndOnlyOfItsOwnBalls()
    {
        Bout bout = pottable({"9"});
        const action::Adopt adopt{
            valueOf(simulateShot(bout.rack().layout, Strike{0, *potting().stroke}, *usualPhysics(), false))};
        MatchController match(bout.file(), usualPhysics());
        QCOMPARE(refusal(match, Seat::of(0), adopt), Refusal::FixedLayout);
        match.begin(practice(), usualPhysics());
        QCOMPARE(refusal(match, Seat::of(0), adopt), Refusal::FixedLayout);
        QVERIFY(match.act(Seat::of(0), action::Rearrange{practiceRack(bout.rack().layout, 0), {}}));
        QVERIFY(match.act(Seat::of(0), adopt));
        QCOMPARE(wordsOf(match.snapshot()->standing().verdict), "Potted the 9.");
    }

    void aShotInTheBackgroundIsStruckAndThenRuledOn()
    {
        MatchController match(pottable({"9"}, 1).file(), usualPhysics(), inBackground);
        QVERIFY(match.act(Seat::of(0), potting()));
        QCOMPARE_EQ(match.snapshot()->phase, Phase::Simulating);
        QCOMPARE_EQ(match.snapshot()->cause, Cause::Struck);
        QCOMPARE(refusal(match, Seat::of(0), tap()), Refusal::ShotInPlay);
        QVERIFY(settles(match));
        QCOMPARE_EQ(match.snapshot()->phase, Phase::Over);
        QCOMPARE_EQ(match.snapshot()->rack().winner, 0U);
    }

    void undoOrANewMatchDropsAShotInPlay()
    {
        for (const bool isUndone : {true, false}) {
            const MatchHistory history = pottable({"9"}, 1).file();
            MatchController match(history, usualPhysics(), inBackground);
            QVERIFY(match.act(Seat::of(0), potting()));
            if (isUndone)
                QVERIFY(match.act(Seat::of(0), action::Undo()));
            else
                match.begin(history, usualPhysics());
            QVERIFY(match.act(Seat::of(0), tap()));
            QVERIFY(settles(match));
            QCOMPARE(match.snapshot()->history.size(), 2U);
            QCOMPARE(foulIn(match.snapshot()->standing().verdict.ruling), Code::NoContact);
        }
    }

    void aModelThatFailsLeavesTheTableAsItWas()
    {
        const auto faulty = faultyPhysics("ball_ball", "throws");
        const MatchHistory history = pottable({"9"}).file();
        MatchController atOnce(history, faulty);
        QCOMPARE(refusal(atOnce, Seat::of(0), potting()), Refusal::ModelFailed);

        MatchController match(history, faulty, inBackground);
        std::string reported;
        connect(&match, &MatchController::failed, [&](const Error &error) { reported += inWords(error); });
        QVERIFY(match.act(Seat::of(0), potting()));
        QVERIFY(settles(match));
        QCOMPARE(reported, "the ball_ball model 'throws' threw an exception: no chalk");
        QCOMPARE_EQ(match.snapshot()->cause, Cause::ShotFailed);
        QCOMPARE_EQ(match.snapshot()->history.size(), history.size());
    }

    void newPhysicsIsAnnouncedAndServesFromTheNextShotOn()
    {
        MatchController match(Bout("9-ball").file(), usualPhysics(), inBackground);
        const auto lastPreset = [&] { return match.snapshot()->history.step().shot->shot.physics.preset; };
        QVERIFY(match.act(Seat::both(), tap()));
        valueOf(match.act(Seat::both(), action::ChangePhysics{physicsOf(preset("textbook"))}));
        QCOMPARE_EQ(match.snapshot()->cause, Cause::Physics);
        QCOMPARE_EQ(match.snapshot()->phase, Phase::Simulating);
        QVERIFY(settles(match));
        QCOMPARE(lastPreset(), "realistic");
        QVERIFY(match.act(Seat::both(), tap()));
        QVERIFY(settles(match));
        QCOMPARE(lastPreset(), "textbook");
    }

    void theComputerPlansUnderItsSnapshotsPhysics()
    {
        MatchController match(pottable({"9"}).file(), faultyPhysics("ball_ball", "throws"));
        const SnapshotPtr stale = match.snapshot();
        valueOf(match.act(Seat::both(), action::ChangePhysics{usualPhysics()}));
        VERIFY_MENTIONS(refusalOf(decide(*stale, Level::Club, false)), "no chalk");
        QVERIFY(match.act(Seat::of(0), valueOf(decide(*match.snapshot(), Level::Club, false)).action));
    }

    void randomActionsAreTakenWholeOrNotAtAll()
    {
        Random random(3);
        for (const Game *game : allGames()) {
            MatchController match(Bout(game->info().id, 50).file(), usualPhysics());
            std::vector<SnapshotPtr> heard;
            connect(&match, &MatchController::changed, [&](const SnapshotPtr &snapshot) { heard.push_back(snapshot); });
            int taken = 0;
            for (int count = 0; count < 1000; ++count) {
                const SnapshotPtr before = match.snapshot();
                const Seat seat{{random.chance(0.7), random.chance(0.7)}};
                const Action action = anyAction(random);
                heard.clear();
                if (!match.act(seat, action)) {
                    QVERIFY(heard.empty());
                    QCOMPARE_EQ(match.snapshot(), before);
                    continue;
                }
                ++taken;
                QCOMPARE_EQ(heard, std::vector{match.snapshot()});
                QVERIFY(isConsistent(*heard[0]));
                QVERIFY(isConsistent(*before));
                QVERIFY(heard[0]->cause != Cause::Shot || seat.holds(before->rack().turn));
            }
            QVERIFY2(taken > 100, qPrintable(QString::number(taken)));
            QVERIFY2(taken < 900, qPrintable(QString::number(taken)));
        }
    }
};

BAIZE_TEST(TestMatchController)

} // namespace baize::test

#include "test_match_controller.moc"
