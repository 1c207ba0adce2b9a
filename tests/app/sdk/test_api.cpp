#include "support/fixtures.h"

#include <baize/sdk.h>

#include <QTemporaryDir>

#include <nlohmann/json.hpp>

namespace baize::test {

class TestApi : public QObject {
    Q_OBJECT

private:
    /// The 1 lies on the diagonal to the foot-left pocket, and so does the cue ball.
    static sdk::Shot straightIn()
    {
        return sdk::Shot::cueBallAt(1.94, 0.67, "pool-9ft", sdk::Physics::preset("textbook")).withBall("1", 2.24, 0.97);
    }

    template <class Work> static std::string errorOf(const Work &work)
    {
        try {
            work();
        } catch (const sdk::Error &error) {
            return error.what();
        }
        return "no error";
    }

private slots:
    void aFrictionlessBallLeavesAtTheCutThatWasAimed()
    {
        Random random(3);
        for (int trial = 0; trial < 100; ++trial) {
            const Vec3 place = Vec3(1.27, 0.635, 0) + random.between(0.07, 0.5) * random.heading();
            const sdk::Shot shot = straightIn().withBall("cue", place.x(), place.y()).withBall("1", 1.27, 0.635);
            const double cut = random.within(85 * degree);
            const sdk::Replay replay = simulate(shot.withStroke({2, shot.aimAt("1", cut)}));
            const Vec3 sent = after(replay.outcome(), EventType::BallBall, 1).velocity;
            COMPARE_NEAR(turnBetween(headingOf(shot.aimAt("1", cut)), sent), cut, 1e-6);
        }
    }

    void aPotIsSummarised()
    {
        const sdk::Shot shot = straightIn();
        COMPARE_NEAR(shot.aimToPot("1"), 45 * degree, 1e-9);
        const sdk::Replay replay
            = simulate(shot.withStroke({.speed = 1, .direction = shot.aimToPot("1"), .height = -0.3}));
        QCOMPARE(replay.firstContact()->ball, "1");
        QVERIFY(replay.cushions().empty());
        QCOMPARE_EQ(replay.pots().size(), 1);
        QCOMPARE_EQ(replay.pots()[0].ball, "1");
        QCOMPARE_EQ(replay.pots()[0].feature, "foot-left");
        QVERIFY(replay.stateAt(0, 0).position == shot.engineShot().balls[0].state.position);
        QCOMPARE(replay.after().engineShot().balls[1].state.motion, Motion::Pocketed);
        VERIFY_MENTIONS(errorOf([&] { return shot.aimToPot("1", "head-right"); }), "expected at most 90");
    }

    void aSavedShotGivesTheSameBitsAgain()
    {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("shot.json").toStdString();
        const sdk::Shot shot = sdk::Shot::rack("snooker", 5).withStroke({6, 0.0123456789, 0.05, 0.2, 0.1, Cue::Break});
        const sdk::Replay replay = simulate(shot);
        shot.save(path);
        QVERIFY(simulate(sdk::Shot::load(path)).outcome() == replay.outcome());
        replay.save(path);
        QVERIFY(sdk::Replay::load(path).outcome() == replay.outcome());
        QVERIFY(Simulator().run(shot.engineShot(), sdk::Physics().resolver("snooker")) == replay.outcome());
    }

    void aBatchIsItsShotsOnAnyNumberOfThreads()
    {
        const sdk::Shot rack = sdk::Shot::rack("9-ball");
        Random random(1);
        std::vector<Stroke> strokes(150);
        for (Stroke &stroke : strokes)
            stroke = {random.between(1, 9), rack.aimAt("1") + random.within(0.1), 0, random.within(0.4),
                      random.within(0.4)};
        const sdk::Batch batch = simulateMany(rack, strokes, {.threads = 3});
        const sdk::Batch alone = simulateMany(rack, strokes, {.threads = 1});
        QVERIFY(std::ranges::equal(batch.positions(), alone.positions()));
        for (std::size_t index = 0; index < strokes.size(); ++index) {
            const sdk::Replay replay = simulate(rack.withStroke(strokes[index]));
            for (std::size_t ball = 0; ball < 10; ++ball) {
                const BallState &end = replay.outcome().finalStates[ball];
                QVERIFY(Vec3::Map(&batch.positions()[3 * (10 * index + ball)]) == end.position);
                QCOMPARE(batch.pockets()[10 * index + ball] >= 0, end.motion == Motion::Pocketed);
                QCOMPARE(batch.cushions()[10 * index + ball],
                         std::ranges::count(replay.cushions(), rack.ids()[ball], &sdk::Contact::ball));
            }
            const int first = batch.firstContacts()[index];
            QCOMPARE(first < 0 ? "" : rack.ids()[static_cast<std::size_t>(first)],
                     replay.firstContact().value_or(sdk::Contact()).ball);
        }
    }

    void aBatchStopsWhenTold()
    {
        const std::vector<Stroke> strokes(500'000, {8});
        const sdk::Control impatient{.shouldStop = [] { return true; }};
        QCOMPARE(errorOf([&] { return simulateMany(sdk::Shot::rack("8-ball"), strokes, impatient); }),
                 "it was cancelled");
    }

    void aBatchTakesLayoutsAndStopsEarly()
    {
        const sdk::Shot shot = straightIn();
        const double none = std::nan("");
        const std::array strokes{Stroke{2}, Stroke{2}};
        const std::array positions{0.5, 0.6, 1.0, 0.6, 0.5, 0.6, none, none};
        const sdk::Batch batch
            = simulateMany(shot, strokes, {}, {.positions = positions, .until = sdk::Until::FirstContact, .time = 0.5});
        QVERIFY(std::ranges::equal(batch.firstContacts(), std::array{1, -1}));
        QCOMPARE_LT(std::abs(batch.positions()[0] - (1 - 2 * BallParams().radius)), 1e-9);
        QCOMPARE_GT(batch.velocities()[3], 2);
        QCOMPARE_LT(batch.durations()[0], 0.5);
        QCOMPARE_EQ(batch.durations()[1], 0.5);
        QVERIFY(std::isnan(batch.positions()[9]));
        VERIFY_MENTIONS(errorOf([&] { return simulateMany(shot, strokes, {}, {std::span(positions).first(4)}); }),
                        "positions has 4 numbers; expected 8");
        VERIFY_MENTIONS(errorOf([&] { return simulateMany(shot, strokes, {}, {.time = -1}); }), "time is -1");
    }

    void badArgumentsAreNamed()
    {
        const sdk::Shot shot = straightIn();
        VERIFY_MENTIONS(errorOf([] { return sdk::Shot::rack("darts"); }), "game is \"darts\"; expected one of");
        VERIFY_MENTIONS(errorOf([] { return sdk::Shot::load("absent.json"); }), "absent.json: there is no such file");
        VERIFY_MENTIONS(errorOf([] { return sdk::Physics::fromJson(R"({"models": {"table": "glass"}})"); }),
                        "\"glass\", which no plugin provides");
        VERIFY_MENTIONS(errorOf([&] { return shot.withBall("2", 2.24, 0.98); }), "overlaps ball");
        VERIFY_MENTIONS(errorOf([&] { return shot.withStroke({std::nan("")}); }), "strike.speed is nan");
        VERIFY_MENTIONS(errorOf([&] { return shot.without("1").without("cue"); }), "at least one ball");
        VERIFY_MENTIONS(errorOf([&] { return simulateMany(shot, std::array{Stroke{1}, Stroke{1, 0, 0, 1, 1}}); }),
                        "strokes[1].side is 1");
        VERIFY_MENTIONS(errorOf([&] { return simulate(shot).stateAt(2, 0); }), "ball is 2; expected less than 2");
    }

    void aMatchIsRefereedSavedAndReviewed()
    {
        sdk::Match match({.game = "9-ball", .race = 1, .physics = sdk::Physics::preset("classic-2d")});
        const sdk::Match opening = match;
        VERIFY_MENTIONS(errorOf([&] { match.shoot({1}, {.place = {{2, 0.3}}}); }),
                        "place is [2.0,0.3], and the hand is \"kitchen\". The ball may not go there");
        match.shoot({0.1, 180 * degree});
        QCOMPARE_EQ(match.foul(), "no_contact");
        QCOMPARE_EQ(match.turn(), 1);
        QCOMPARE_EQ(match.hand(), "anywhere");
        QCOMPARE_EQ(opening.turn(), 0);
        QVERIFY(!opening.lastReplay());
        QVERIFY(!match.lastReplay()->firstContact());
        while (!match.isOver())
            match.letComputerAct("club");
        QCOMPARE(match.wins()[0] + match.wins()[1], 1);
        const sdk::Match again = sdk::Match::fromJson(match.toJson());
        QCOMPARE_EQ(again.ruling(), match.ruling());
        QCOMPARE_EQ(again.shot().resolver().dimensions, 2);

        const sdk::Review review = match.review();
        QCOMPARE_EQ(review.player(0), 0);
        QVERIFY(!review.succeeded(0));
        QVERIFY(review.succeeded(review.shotCount() - 1));
    }

    void aMatchBeginsFromAPositionAndTakesASuggestion()
    {
        const sdk::Shot shot = sdk::Shot::cueBallAt(1.4, 0.4, R"({"length": 2, "width": 1})").withBall("9", 1.7, 0.7);
        sdk::Match match({.game = "9-ball", .race = 1}, sdk::Position(shot, {.turn = 1}));
        QCOMPARE_EQ(match.ballsOn(), std::vector<std::string>{"9"});
        sdk::Match other = sdk::Match::fromJson(match.toJson());
        QCOMPARE_EQ(other.shot().engineShot().table.geometry().length, 2);

        match.act(match.suggest("pro", {.seed = 3}));
        other.letComputerAct("pro", {.seed = 3}, {.threads = 2});
        QCOMPARE_EQ(match.stateJson(), other.stateJson());
        QCOMPARE_EQ(match.wins()[1], 1);
        VERIFY_MENTIONS(errorOf([&] { return sdk::Match({.game = "8-ball"}, sdk::Position(shot)); }),
                        "position lacks ball \"8\"");
    }

    void environmentsRewardTheAgentAndAskThePolicy()
    {
        // Both balls lie on the diagonal to a corner. The first agent pots the 9 with draw, and the second plays a
        // touch the other way, which is a foul. The policy then pots it.
        const sdk::ActionNumbers pot{-0.7, 0.25, 0, 0, -0.6};
        const sdk::Shot shot = sdk::Shot::cueBallAt(1.94, 0.67).withBall("9", 2.24, 0.97);
        std::vector<double> seats;
        const sdk::Policy policy = [&](std::span<const double> observation) {
            seats.push_back(observation.last(6).front());
            return pot;
        };
        sdk::Environments environments(2, {.opponent = policy, .positions = {sdk::Position(shot)}});
        const std::array<sdk::ActionNumbers, 2> actions{pot, {-1, -0.75}};
        VERIFY_MENTIONS(errorOf([&] { environments.step(actions); }), "call reset()");
        environments.reset();
        environments.step(actions);
        const auto reports = environments.reports();
        QVERIFY(reports[0].isTerminated && reports[0].isSuccess && reports[1].isTerminated && reports[1].isFoul);
        QCOMPARE_EQ(reports[0].reward, 1);
        QCOMPARE_EQ(reports[1].reward, -1);
        QCOMPARE_EQ(seats, std::vector{1.0});
    }
};

BAIZE_TEST(TestApi)

} // namespace baize::test

#include "test_api.moc"
