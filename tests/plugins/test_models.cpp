#include "core/random.h"
#include "support/fixtures.h"

namespace baize::test {

class TestModels : public QObject {
    Q_OBJECT

private:
    /// The cue ball, which travels along x, already touches a like ball that it cuts to the left.
    static Outcome cut(const Ball &cue, double degrees, const Profile &profile)
    {
        const Ball object{{.position = cue.state.position + 2 * cue.params.radius * headingOf(degrees * degree)},
                          cue.params};
        return simulate({openCloth(), {cue, object}, {}}, profile);
    }

    /// A tangential spring in series with Coulomb friction, under a normal force of unit closing speed.
    static double steppedSlip(double slip, const Constants &constants, double omega)
    {
        constexpr int steps = 20'000;
        const double peak = 90 * degree;
        const double step = (1 + constants.cushionRestitution) * peak / steps;
        double force = 0;
        for (int index = 0; index < steps; ++index) {
            const double phase = (index + 0.5) * step;
            const double limit
                = constants.cushionFriction
                  * (phase < peak ? std::sin(phase) : std::cos((phase - peak) / constants.cushionRestitution));
            force = std::clamp(force + omega * omega / 3.5 * slip * step, -limit, limit);
            slip -= 3.5 * force * step;
        }
        return slip;
    }

private slots:
    void mathavansFiveCollisions_data()
    {
        // Mathavan, Jackson and Parkin 2014, Tables 1 and 2: the speeds and angles that the paper's model predicts.
        QTest::addColumn<std::vector<double>>("row");
        QTest::newRow("1") << std::vector{1.539, 33.83, 0.914, 0.831, 31.93, 32.20};
        QTest::newRow("2") << std::vector{1.032, 26.36, 0.520, 0.599, 32.45, 25.07};
        QTest::newRow("3") << std::vector{1.364, 40.52, 0.917, 0.676, 29.91, 38.62};
        QTest::newRow("4") << std::vector{1.731, 46.50, 1.280, 0.780, 27.32, 44.38};
        QTest::newRow("5") << std::vector{0.942, 18.05, 0.383, 0.579, 29.47, 17.15};
    }

    void mathavansFiveCollisions()
    {
        QFETCH(std::vector<double>, row);
        Profile profile
            = with(with(preset("classic-2d"), "ball_ball", "frictional_mathavan"), "ball_friction", "average");
        profile.constants.ballRestitution = 0.89;
        profile.constants.slideFriction = 0.21;
        const Outcome outcome = cut(rolling(30, 30, {row[0], 0, 0}, findTablePreset("snooker")->ball), row[1], profile);
        const Vec3 cue = rollingAfter(outcome, EventType::BallBall, 0);
        const Vec3 object = rollingAfter(outcome, EventType::BallBall, 1);
        COMPARE_NEAR(cue.norm(), row[2], 0.01 * row[2]);
        COMPARE_NEAR(object.norm(), row[3], 0.01 * row[3]);
        COMPARE_NEAR(-directionOf(cue) / degree, row[4], 0.01 * row[4]);
        COMPARE_NEAR(directionOf(object) / degree, row[5], 0.01 * row[5]);
    }

    void theNinetyDegreeRule()
    {
        for (const double angle : {10, 30, 45, 70}) {
            const Outcome outcome = cut(sliding(30, 30, {2, 0, 0}), angle, preset("textbook"));
            const double object = directionOf(rollingAfter(outcome, EventType::BallBall, 1));
            COMPARE_NEAR((object - directionOf(rollingAfter(outcome, EventType::BallBall, 0))) / degree, 90, 1e-6);
        }
    }

    void theThirtyDegreeRule()
    {
        // A rolling ball is turned by atan(sin φ cos φ / (sin²φ + 2/5)): about 30° from a quarter to three quarters
        // full.
        for (const auto &[angle, deflection] :
             {std::pair(14.48, 27.63), {28.1, 33.75}, {30.0, 33.67}, {48.59, 27.27}}) {
            const Outcome outcome = cut(rolling(30, 30, {1, 0, 0}), angle, preset("textbook"));
            COMPARE_NEAR(-directionOf(rollingAfter(outcome, EventType::BallBall, 0)) / degree, deflection, 0.02);
        }
    }

    void aMasseEndsInCoriolissDirection()
    {
        // Parallel to the line from the ball's resting point to where the cue's axis meets the cloth.
        Random random(5);
        for (const auto &[name, cue] :
             {std::pair("classic-2d", "instantaneous_point_2d"), {"realistic", "instantaneous_point_3d"}}) {
            const Profile profile = with(preset(name), "cue_strike", cue, {{"squirt_throttle", 0.0}});
            for (int trial = 0; trial < 50; ++trial) {
                const Stroke stroke{random.between(0.5, 2), 0, random.between(20, 85) * degree, random.within(0.35),
                                    random.within(0.35)};
                const Outcome outcome = simulate({openCloth(), {resting(30, 30)}, Strike{0, stroke}}, profile);
                const double towardsTip
                    = std::atan2(stroke.side * std::sin(stroke.elevation), std::cos(stroke.elevation) + stroke.height);
                COMPARE_NEAR(-directionOf(rollingAfter(outcome, EventType::Strike, 0)), towardsTip, 1e-6);
            }
        }
    }

    void withNoSlateBelowItTheSteppedCushionIsStronges()
    {
        Random random(6);
        const auto cushion = [](const char *id) {
            return resolverOf(with(preset("realistic"), "linear_cushion", id)).linearCushion.model;
        };
        const auto stepped = cushion("rubber_on_slate");
        const auto solved = cushion("measured_rubber");
        const Constants constants;
        for (int trial = 0; trial < 200; ++trial) {
            // Level with the nose and with side alone, so that nothing pushes it up or down.
            const Vec3 velocity = random.between(0.2, 6) * headingOf(random.within(80 * degree));
            Ball ball = sliding(1, 1, velocity, {0, 0, random.within(1.25) * velocity.norm() / poolRadius});
            ball.state.position.z() = 0.0363;
            const BallState found = stepped->rebound(ball, {constants, Vec3::UnitX()});
            const BallState expected = solved->rebound(ball, {constants, Vec3::UnitX()});
            QVERIFY((found.velocity - expected.velocity).norm() < 0.01 * velocity.norm());
        }
    }

    void squirtFollowsAlciatoresTable()
    {
        for (const auto &[massRatio, angle] : {std::pair(15.0, 3.466), {40.0, 1.446}}) {
            Profile profile = preset("classic-2d");
            profile.constants.cueEndMass = BallParams().mass / massRatio;
            const Outcome outcome
                = simulate({openCloth(), {resting(30, 30)}, Strike{0, {.speed = 1, .side = 0.5}}}, profile);
            COMPARE_NEAR(directionOf(after(outcome, EventType::Strike, 0).velocity) / degree, angle, 0.001);
        }
    }

    void aHopLosesWhatAlciatoresExampleDoes()
    {
        constexpr double mph = 0.44704;
        Profile profile = preset("realistic");
        profile.constants.tableRestitution = 0.6;
        const Vec3 velocity = 11.194 * mph * Vec3(std::cos(5 * degree), 0, -std::sin(5 * degree));
        const Shot shot{openCloth(), {sliding(1, 30, velocity, {0, -34.841 * 360 * degree, 0})}, {}};
        const BallState state = after(simulate(shot, profile), EventType::Table, 0);
        COMPARE_NEAR(state.velocity.norm() / mph, 10.855, 0.002);
        COMPARE_NEAR(-state.spin.y() / (360 * degree), 32.897, 0.002);
        COMPARE_NEAR(std::atan2(state.velocity.z(), state.velocity.x()) / degree, 3.091, 0.002);
    }

    void unequalBallsShareSpeedByTheirMasses()
    {
        const BallParams heavy{.mass = 3 * BallParams().mass};
        const Outcome outcome
            = simulate({openCloth(), {rolling(30, 30, {1, 0, 0}, heavy), resting(30 + 2 * poolRadius, 30)}, {}},
                       preset("textbook"));
        COMPARE_NEAR(after(outcome, EventType::BallBall, 0).velocity.x(), 0.5, 1e-9);
        COMPARE_NEAR(after(outcome, EventType::BallBall, 1).velocity.x(), 1.5, 1e-9);
    }

    void aSlowStunCutThrowsByTheFrictionAngle()
    {
        Profile profile = with(preset("classic-2d"), "ball_friction", "average");
        const Vec3 object = after(cut(sliding(30, 30, {1, 0, 0}), 45, profile), EventType::BallBall, 1).velocity;
        COMPARE_NEAR(45 * degree - directionOf(object), std::atan(0.05), 1e-9);
    }

    void newtonsCradleIsOneImpact()
    {
        Shot shot{openCloth(), {sliding(30, 30, {1, 0, 0})}, {}};
        for (int ball = 1; ball <= 4; ++ball)
            shot.balls.push_back(resting(30 + 2 * ball * poolRadius, 30));
        const Outcome outcome = simulate(shot, with(preset("textbook"), "cluster", "hertz"));
        // Hertzian chains are well studied: the last ball takes 0.989 and the first rebounds at 0.071.
        const std::array expected{-0.071, -0.030, -0.014, 0.127, 0.989};
        for (std::size_t ball = 0; ball < expected.size(); ++ball)
            COMPARE_NEAR(after(outcome, EventType::Cluster, ball).velocity.x(), expected[ball], 0.003);
        QVERIFY(std::ranges::equal(outcome.pairsOf(outcome.events.front()),
                                   std::vector<BallPair>{{0, 1}, {1, 2}, {2, 3}, {3, 4}}));
    }

    void aFrozenRackHitDeadCentreBreaksEvenly()
    {
        const Outcome outcome
            = simulate({tableNamed("pool-9ft"), frozenRack(), Strike{0, {.speed = 6}}}, preset("realistic"));
        for (std::size_t row = 0, first = 1; row < 5; first += ++row) {
            for (std::size_t place = 0; place <= row; ++place) {
                const Vec3 left = after(outcome, EventType::Cluster, first + place).velocity;
                const Vec3 right = after(outcome, EventType::Cluster, first + row - place).velocity;
                COMPARE_NEAR((left - Vec3(right.x(), -right.y(), right.z())).norm(), 0, 1e-6);
            }
        }
    }

    void strongeAgreesWithSteppingItsEquations()
    {
        Random random(6);
        for (int trial = 0; trial < 200; ++trial) {
            const double omega = random.between(1.01, 1.99);
            Constants constants;
            constants.cushionRestitution = trial < 10 ? 0 : random.between(0.05, 1);
            constants.cushionFriction = random.between(0.02, 0.6);
            const double slip = std::pow(random.between(0.05, 2), 2);
            const auto model = resolverOf(with(preset("classic-2d"), "linear_cushion", "stronge_compliant",
                                               {{"omega_ratio", omega}}))
                                   .linearCushion.model;
            const BallState state = model->rebound(sliding(0, 0, {1, slip, 0}), {constants, Vec3::UnitX()});
            COMPARE_NEAR(state.velocity.x(), -constants.cushionRestitution, 1e-12);
            COMPARE_NEAR(state.velocity.y(), slip + (steppedSlip(slip, constants, omega) - slip) / 3.5, 5e-4);
        }
    }

    void everyCushionReturnsASquareFrictionlessHitAtItsRestitution()
    {
        Constants constants;
        constants.cushionFriction = 0;
        for (const ModelInfo *info : catalog().ofKind("cushion")) {
            const auto model = resolverOf(with(preset("classic-2d"), "linear_cushion", info->id)).linearCushion.model;
            const BallState state = model->rebound(sliding(0, 0, {2, 1, 0}), {constants, Vec3::UnitX()});
            // By default real rubber loses a quarter × 2² / (2² + 2.5²) of its restitution at this speed.
            const double kept = info->id.find("rubber") != std::string::npos ? 1 - 0.25 * 4 / 10.25 : 1;
            COMPARE_NEAR(state.velocity.x(), info->id == "unrealistic" ? -2 : -1.7 * kept, 1e-6);
            COMPARE_NEAR(state.velocity.y(), 1, 1e-12);
        }
    }
};

BAIZE_TEST(TestModels)

} // namespace baize::test

#include "test_models.moc"
