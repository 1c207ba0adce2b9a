#include "checks/audit.h"
#include "checks/random_shots.h"
#include "files/formats/replay_file.h"
#include "files/io/storage.h"
#include "support/fixtures.h"

#include <baize/physics/replay.h>

#include <nlohmann/json.hpp>

namespace baize::test {

class TestCloth : public QObject {
    Q_OBJECT

private:
    /// Answers with a function, as a plugin would.
    struct AnyCloth : ClothModel {
        using Answer = std::function<ClothLeg(const Ball &, const Constants &)>;

        explicit AnyCloth(Answer answer)
            : m_answer(std::move(answer))
        {
        }

        [[nodiscard]] ClothLeg leg(const Ball &ball, const ClothContext &context) const override
        {
            return m_answer(ball, context.constants);
        }

        Answer m_answer;
    };

    static constexpr double gravity = 9.81;
    static constexpr double resistance = 0.01 * gravity; // of classic-2d

    static Profile on(const char *cloth, ParameterValues parameters = {})
    {
        return with(preset("classic-2d"), "cloth", cloth, std::move(parameters));
    }

    static Resolver answering(AnyCloth::Answer answer)
    {
        Resolver resolver = resolverOf(preset("classic-2d"));
        resolver.cloth = {std::make_shared<AnyCloth>(std::move(answer)), "mine"};
        return resolver;
    }

    static Vec3 travelOf(const Ball &ball, const Profile &profile)
    {
        return simulate({openCloth(), {ball}, {}}, profile).finalStates[0].position - ball.state.position;
    }

    static Ball rollingFor(double distance, const Vec3 &way)
    {
        return rolling(30, 30, std::sqrt(2 * resistance * distance) * way);
    }

private slots:
    void aBallDriftsDownACrossSlopeAsTheLawSays()
    {
        // The pull is 5/7 g s, which over a whole roll comes to 5/14 (s / μ) L. The law is first order in s / μ.
        for (const double slope : {0.0002, 0.0005, 0.001}) {
            for (const double length : {0.5, 2.0, 6.0}) {
                const double law = 5.0 / 14 * slope / 0.01 * length;
                COMPARE_NEAR(travelOf(rollingFor(length, Vec3::UnitX()), on("sloped", {{"slope_y", slope}})).y(), -law,
                             0.02 * law + 5e-5);
                COMPARE_NEAR(travelOf(rollingFor(length, Vec3::UnitY()), on("sloped", {{"slope_x", -slope}})).x(), law,
                             0.02 * law + 5e-5);
            }
        }
    }

    void aBallThatIsPushedSquareToItsWayRollsOn()
    {
        // The push leans back by a rounding error, so the speed is always just about to be least.
        const Resolver turning = answering([](const Ball &ball, const Constants &constants) {
            ClothLeg leg = levelLeg(ball, constants);
            const Vec3 &velocity = ball.state.velocity;
            if (velocity.y() < 0.1 && velocity.x() > 0.4)
                leg = {Vec3::UnitZ().cross(velocity) - 1e-15 * velocity, {0, 0, 0}, 0.05};
            return leg;
        });
        const Outcome outcome = Simulator().run({openCloth(), {rolling(30, 30, {0.5, 0, 0})}, {}}, turning);
        QCOMPARE_EQ(outcome.end, End::Rest);
        QCOMPARE_LT(outcome.eventCount, 10);
    }

    void aBallGoesLessFarUphill()
    {
        for (const double slope : {-0.003, 0.003}) {
            const Vec3 way = travelOf(rolling(30, 30, Vec3::UnitX()), on("sloped", {{"slope_x", slope}}));
            COMPARE_NEAR(way.x(), 0.5 / (resistance + 5.0 / 7 * gravity * slope), 1e-9);
            QCOMPARE(way.y(), 0.0);
        }
    }

    void aSlideKeepsItsMomentumAboutTheClothButForTheSlope()
    {
        const Outcome outcome
            = simulate({openCloth(), {sliding(30, 30, {2, 0, 0})}, {}}, on("sloped", {{"slope_y", 0.002}}));
        const BallState &rolls = outcome.changes.front().after;
        QCOMPARE(rolls.motion, Motion::Rolling);
        COMPARE_NEAR(rolls.velocity.x(), 2 * 5.0 / 7, 1e-12);
        COMPARE_NEAR(rolls.velocity.y(), -5.0 / 7 * gravity * 0.002 * outcome.events.front().time, 1e-12);
    }

    void resistanceThatGrowsWithSpeedStopsABallWhereItShould()
    {
        // Integrating v dv / (f (1 + k v)).
        constexpr double growth = 0.35;
        for (const double speed : {0.3, 1.0, 2.0}) {
            const double law = (speed / growth - std::log(1 + growth * speed) / (growth * growth)) / resistance;
            COMPARE_NEAR(travelOf(rolling(30, 30, {speed, 0, 0}), on("speed_dependent")).x(), law, 0.002 * law);
        }
    }

    void sideDriftsItsOwnWayWithTheNapAndTheOtherWayAgainstIt()
    {
        const auto driftToTheRight = [](const Vec3 &way, double side) {
            Ball ball = rollingFor(2, way);
            ball.state.spin.z() = side;
            return travelOf(ball, on("napped")).dot(way.cross(Vec3::UnitZ()));
        };
        QCOMPARE_GT(driftToTheRight(Vec3::UnitX(), 20), 0.005);
        QCOMPARE_LT(driftToTheRight(Vec3::UnitX(), -20), -0.005);
        QCOMPARE_LT(driftToTheRight(-Vec3::UnitX(), 20), -0.005);
        QCOMPARE(driftToTheRight(Vec3::UnitX(), 0), 0.0);
    }

    void aBallThatHasStoppedStaysStopped()
    {
        // The steepest slope is three times what rolling resistance could hold.
        const Profile steep = on("sloped", {{"slope_x", 0.02}, {"slope_y", -0.02}});
        const Shot shot{tableNamed("pool-9ft"),
                        {resting(1, 0.3), rolling(1.5, 0.8, {0.3, 0.1, 0}), sliding(2, 0.3, {}, {0, 0, 30})},
                        {}};
        const Outcome outcome = simulate(shot, steep);
        QCOMPARE(outcome.end, End::Rest);
        QCOMPARE(outcome.finalStates[0], shot.balls[0].state);
        QCOMPARE(outcome.finalStates[2].position, shot.balls[2].state.position);
    }

    void aSlopeOfNothingIsLevelToTheBit()
    {
        const Shot shot{tableNamed("pool-9ft"), frozenRack(), Strike{0, {6, 0.01}}};
        QCOMPARE(simulate(shot, on("sloped")), simulate(shot, on("level")));
    }

    void askingALevelClothGivesWhatNotAskingDoes()
    {
        const Shot shot{
            tableNamed("pool-9ft"), {resting(0.6, 0.5), resting(1.5, 0.7)}, Strike{0, {3, 0.21, 0.1, 0.3, -0.2}}};
        const Outcome asked = Simulator().run(shot, answering(levelLeg));
        const Outcome unasked = simulate(shot, preset("classic-2d"));
        QCOMPARE(asked.events.size(), unasked.events.size());
        for (std::size_t ball = 0; ball < 2; ++ball)
            COMPARE_NEAR((asked.finalStates[ball].position - unasked.finalStates[ball].position).norm(), 0, 1e-9);
    }

    void aPlainlyWrittenClothBringsItsBallsToRest()
    {
        const Resolver resolver = answering([](const Ball &ball, const Constants &constants) {
            ClothLeg leg = levelLeg(ball, constants);
            leg.acceleration.y() -= 0.005;
            leg.duration = 0.05;
            return leg;
        });
        const Outcome outcome = Simulator().run({openCloth(), {rollingFor(2, Vec3::UnitX())}, {}}, resolver);
        QCOMPARE(outcome.end, End::Rest);
        COMPARE_NEAR(outcome.finalStates[0].position.y(), 30 - 0.005 / resistance, 0.002);
    }

    void aReplayFollowsSpinThatFallsAtAnyRate()
    {
        for (const double rate : {2.0, 40.0}) {
            const Resolver resolver = answering([rate](const Ball &ball, const Constants &constants) {
                ClothLeg leg = levelLeg(ball, constants);
                leg.spinRate.z() = ball.state.spin.z() > 0 ? -rate : 0;
                return leg;
            });
            Shot shot{openCloth(), {rollingFor(3, Vec3::UnitX())}, {}};
            shot.balls[0].state.spin.z() = 10;
            const Replay replay(shot, resolver.constants, Simulator().run(shot, resolver));
            for (const double time : {0.1, 0.2, 1.0, 4.0, 6.0})
                COMPARE_NEAR(replay.stateAt(0, time).spin.z(), std::max(0.0, 10 - rate * time), 1e-5);
        }
    }

    void aSavedReplayHasEveryBallWhereTheEngineHadIt()
    {
        Layout layout = emptyLayout(defaultTablePreset());
        layout.add(poolBalls(1)[0], {0.5, 0.4, 0});
        layout.add(poolBalls(1)[1], {1.5, 0.62, 0});
        const ShotSetup setup{layout, Strike{0, {1.6, 0.2, 0.05, 0.3}},
                              physicsOf(with(preset("realistic"), "cloth", "napped", {{"slope_y", 0.002}}))->profile};
        const Resolver resolver = resolverOf(setup.physics);
        const Outcome whole = Simulator().run(setup.shot(), resolver);
        const Replay replay = readReplay(Node(parseText(replayToLine(setup, whole)))).replay();
        for (const Event &event : whole.events) {
            // Stopping at one ball's event shows where the engine has the other, part of the way along its leg.
            const Outcome part = Simulator().run(
                setup.shot(), resolver,
                {.stopAfter = [&](const Event &reached, const Outcome &) { return reached == event; }});
            for (std::size_t ball = 0; ball < 2; ++ball) {
                if (isInPlay(replay.stateAt(ball, event.time).motion))
                    COMPARE_NEAR((replay.stateAt(ball, event.time).position - part.finalStates[ball].position).norm(),
                                 0, 1e-9);
            }
        }
    }

    void awkwardShotsAreLawfulOnEveryCloth()
    {
        Random random(5);
        for (const char *cloth : {"sloped", "napped", "speed_dependent"}) {
            for (int count = 0; count < 40; ++count) {
                const Profile profile = with(preset("realistic"), "cloth", cloth,
                                             {{"slope_x", random.within(0.004)}, {"slope_y", random.within(0.004)}});
                const Shot shot = randomShot(random);
                const auto breach = audit(shot, profile, simulate(shot, profile));
                QVERIFY2(!breach, breach ? breach->detail.c_str() : "");
            }
        }
    }

    void aFaultyClothIsNamed()
    {
        const Shot shot{openCloth(), {rolling(30, 30, Vec3::UnitX())}, {}};
        const auto errorOf = [&](const ClothLeg &leg) {
            return Simulator().run(shot, answering([&](const Ball &, const Constants &) { return leg; })).error;
        };
        VERIFY_MENTIONS(errorOf({.duration = -1}), "the cloth model 'mine' returned the duration -1");
        VERIFY_MENTIONS(errorOf({.duration = 0}), "for a rolling ball; it must be over 0");
        VERIFY_MENTIONS(errorOf({.acceleration = {NAN, 0, 0}}), "an acceleration that is not finite");
        VERIFY_MENTIONS(errorOf({.spinRate = {0, 0, NAN}}), "a spinRate that is not finite");
        VERIFY_MENTIONS(errorOf({.acceleration = {1e5, 0, 0}, .duration = 0.002}), "'mine' added energy");
    }

    void aProfileThatNamesEveryOtherModelIsLevel()
    {
        ProfileSet fallback = defaultProfiles();
        fallback.byTable.front().models["cloth"] = {"napped", {}};
        Json old = toJson(physicsOf(preset("realistic"))->profile);
        old["models"].erase("cloth");
        old.erase("preset");
        QCOMPARE(readProfile(Node(old), fallback, TableKind::Pool).models.at("cloth").id, "level");
    }
};

BAIZE_TEST(TestCloth)

} // namespace baize::test

#include "test_cloth.moc"
