#include "checks/random_shots.h"
#include "support/fixtures.h"
#include "table/angles.h"

#include <baize/physics/stroke_preview.h>

#include <fmt/format.h>

namespace baize::test {

// What the engine does to save time must never show in a result.
class TestShortcuts : public QObject {
    Q_OBJECT

private:
    static Shot struck(const Stroke &stroke, const BallParams &params = {})
    {
        return {openCloth(), {{{.position = {30, 30, params.radius}}, params}}, Strike{0, stroke}};
    }

    static BallState afterStrike(const Shot &shot, const Resolver &resolver)
    {
        return Simulator().run(shot, resolver, {.eventLimit = 1}).changes.front().after;
    }

private slots:
    void everyProcessorGivesTheSameBits()
    {
        Random random(1);
        std::string shots;
        for (int count = 0; count < 40; ++count) {
            std::string balls = fmt::format(R"({{"id": "cue", "position": [{}, 0.635]}})", random.between(0.3, 1.5));
            for (int row = 0, ball = 0; row < 4; ++row) {
                for (int seat = 0; seat <= row; ++seat)
                    balls += fmt::format(R"(, {{"id": {}, "position": [{}, {}]}})", ++ball, 1.9 + 0.0496 * row,
                                         0.635 + 0.0572 * (seat - row / 2.0));
            }
            shots += fmt::format(
                         R"({{"format": "baize-shot", "version": 1, "table": {{"preset": "pool-9ft"}}, "balls": [{}], )"
                         R"("strike": {{"ball": "cue", "speed": {}, "direction": {}, "elevation": {}, "side": {}}}}})",
                         balls, random.between(1, 9), random.within(8), random.between(3, 30), random.within(0.5))
                     + '\n';
        }
        for (const char *physics : {"classic-2d", "realistic"}) {
            const QStringList arguments{"run", "-", "--physics", physics};
            const Finished usual = runSim(arguments, QByteArray::fromStdString(shots));
            QCOMPARE(usual.status, 0);
            QVERIFY(usual.out == runSim(arguments, QByteArray::fromStdString(shots), {"BAIZE_PLAIN_PROCESSOR=1"}).out);
        }
    }

    void aLoneBallsStrokeTurnsWithTheCue()
    {
        const Resolver resolver = resolverOf(preset("realistic"));
        Random random(2);
        for (int count = 0; count < 50; ++count) {
            Stroke stroke{random.between(0.3, 8), 0, random.between(0, 80 * degree), random.within(0.5),
                          random.within(0.5)};
            const BallState ahead = afterStrike(struck(stroke), resolver);
            stroke.direction = random.angle();
            const BallState turned = afterStrike(struck(stroke), resolver);
            const Eigen::AngleAxisd turn(stroke.direction, Vec3::UnitZ());
            COMPARE_NEAR((turn * ahead.velocity - turned.velocity).norm(), 0, 1e-12);
            COMPARE_NEAR((turn * ahead.spin - turned.spin).norm(), 0, 1e-10);
        }
    }

    void aStrokeOwesNothingToTheOneBefore()
    {
        const Profile realistic = preset("realistic");
        const Stroke usual{3, 0, 20 * degree, 0.3, -0.3};
        std::vector<std::pair<Shot, Profile>> others;
        for (double Stroke::*part : {&Stroke::speed, &Stroke::elevation, &Stroke::side, &Stroke::height}) {
            Stroke stroke = usual;
            stroke.*part *= 1.1;
            others.emplace_back(struck(stroke), realistic);
        }
        others.emplace_back(struck(usual, {.mass = 0.2}), realistic);
        others.emplace_back(struck(usual, {.radius = 0.03}), realistic);
        for (double Constants::*part :
             {&Constants::cueMass, &Constants::cueEndMass, &Constants::tableRestitution, &Constants::slideFriction})
            others.emplace_back(struck(usual), realistic).second.constants.*part *= 0.8;
        for (const auto &[name, value] : std::map<std::string, double>{{"tip_contact_time", 0.0009},
                                                                       {"tip_restitution", 0.6},
                                                                       {"tip_friction", 0.3},
                                                                       {"slate_contact_time", 0.0006}})
            others.emplace_back(struck(usual), with(realistic, "cue_strike", "timed_stroke", {{name, value}}));

        for (const auto &[shot, profile] : others) {
            std::ignore = afterStrike(struck({1}), resolverOf(realistic));
            const BallState fresh = afterStrike(shot, resolverOf(profile));
            QVERIFY(afterStrike(struck(usual), resolverOf(realistic)) != fresh);
            QVERIFY(afterStrike(shot, resolverOf(profile)) == fresh);
        }
    }

    void aPreviewChangesNoStroke()
    {
        const Resolver resolver = resolverOf(preset("realistic"));
        const StrokePreview *model = StrokePreview::of(resolver);
        QVERIFY(model);
        Random random(5);
        for (int count = 0; count < 100; ++count) {
            // With miscues, scoops, massés and strokes of no speed among them.
            std::vector<Stroke> strokes(1 + random.below(StrokePreview::mostStrokes));
            std::vector<Outcome> expected;
            for (Stroke &stroke : strokes) {
                stroke = {std::max(random.between(-1, 12), 0.0),
                          random.angle(),
                          std::max(random.within(90 * degree), 0.0),
                          random.within(0.5),
                          random.within(0.85),
                          static_cast<Cue>(random.below(3))};
                expected.push_back(Simulator().run(struck(stroke), resolver, {.eventLimit = 2}));
            }
            model->preview(strokes, {}, resolver.constants);
            for (std::size_t index = 0; index < strokes.size(); ++index)
                QVERIFY(Simulator().run(struck(strokes[index]), resolver, {.eventLimit = 2}) == expected[index]);
        }
    }

    void aWorkspaceMayChangeItsPhysicsBetweenShots()
    {
        const std::array resolvers{resolverOf(preset("realistic")), resolverOf(preset("classic-2d"))};
        Random random(3);
        Simulator used;
        for (int count = 0; count < 60; ++count) {
            const Shot shot = randomShot(random);
            const Resolver &resolver = resolvers.at(random.below(2));
            QVERIFY(used.run(shot, resolver) == Simulator().run(shot, resolver));
        }
    }

    void theNearestCushionOfACaromTableIsItsNearestEdge()
    {
        const Table table = tableNamed("carom");
        Random random(4);
        for (int count = 0; count < 500; ++count) {
            const Ball ball = resting(random.between(0.02, 0.2), random.between(0.02, 1.4));
            const Vec3 &place = ball.state.position;
            COMPARE_NEAR(table.nearestCushion(ball).gap,
                         std::min({place.x(), place.y(), 1.42 - place.y()}) - poolRadius, 1e-12);
        }
    }
};

BAIZE_TEST(TestShortcuts)

} // namespace baize::test

#include "test_shortcuts.moc"
