#include "files/formats/shot_file.h"
#include "files/io/storage.h"
#include "rules/shot_record.h"
#include "support/fixtures.h"

#include <QDir>

#include <nlohmann/json.hpp>

namespace baize::test {

struct Example {
    explicit Example(const QString &name, const std::string &ballBall = {})
        : file(readShot(Node(parseFile(":/baize/examples/" + name + ".json")), defaultProfiles()))
        , outcome(simulate(file.shot(), ballBall.empty() ? file.physics : with(file.physics, "ball_ball", ballBall)))
        , record(recordShot(file.layout, 0, file.physics.constants, outcome))
    {
    }

    [[nodiscard]] bool pots(std::string_view id) const
    {
        return record.first(Fact::Kind::Pot, file.layout.find(id).value()).has_value();
    }

    /// How far along its aim the cue ball ends from where it hit.
    [[nodiscard]] double runOn() const
    {
        return (record.after.position(0) - after(outcome, EventType::BallBall, 0).position)
            .dot(headingOf(file.strike->stroke.direction));
    }

    ShotSetup file;
    Outcome outcome;
    ShotRecord record;
};

class TestExamples : public QObject {
    Q_OBJECT

private slots:
    void eachIsDescribedAndComesToRestWithItsCueBallUp()
    {
        const QStringList names = QDir(":/baize/examples").entryList();
        QCOMPARE(names.size(), 14);
        for (const QString &name : names) {
            const Example example(name.chopped(5));
            QVERIFY(!example.file.name.empty());
            QVERIFY(!example.file.note.empty());
            QVERIFY(example.file.warnings.empty());
            QCOMPARE(example.file.physics, preset("realistic", example.file.layout.preset->kind));
            QVERIFY2(example.outcome.end == End::Rest, qPrintable(name));
            QVERIFY2(example.record.after.isUp(0), qPrintable(name));
        }
    }

    void stopFollowAndDrawDoSo()
    {
        QVERIFY(std::abs(Example("01-stop").runOn()) < 0.03);
        QVERIFY(Example("02-follow").runOn() > 0.3);
        QVERIFY(Example("03-draw").runOn() < -0.3);
    }

    void theThrowIsFrictionsDoing()
    {
        QVERIFY(Example("04-throw").pots("2"));
        QVERIFY(!Example("04-throw", "frictionless_inelastic").pots("2"));
    }

    void theKickTakesThreeRails()
    {
        const Example kick("05-three-rail-kick");
        const double hit = kick.record.cueHits().at(0).time;
        QCOMPARE(std::ranges::count_if(kick.record.all(Fact::Kind::Cushion),
                                       [&](const Fact &rail) { return rail.time < hit; }),
                 3);
        QVERIFY(kick.pots("9"));
    }

    void theJumpGoesOverAndTheMasseGoesRound()
    {
        for (const auto &[name, target] : {std::pair("06-jump", "3"), {"07-masse", "6"}}) {
            const Example example(name);
            const Layout &layout = example.file.layout;
            const Vec3 line = layout.position(2) - layout.position(0);
            QVERIFY((layout.position(1) - layout.position(0)).cross(line.normalized()).norm() < poolRadius);
            QVERIFY(example.pots(target));
            QCOMPARE_EQ(example.record.after.position(1), layout.position(1));
            QCOMPARE(example.record.first(Fact::Kind::Jump, 0).has_value(), name == std::string("06-jump"));
        }
    }

    void theCloseBallIsHitTwiceAndTheFrozenOneOnce()
    {
        QVERIFY(Example("12-double-hit").record.first(Fact::Kind::DoubleHit, 0));
        const Example push("13-frozen-push");
        QVERIFY(push.outcome.flags.empty());
        QCOMPARE_EQ(push.record.cueHits().at(0).time, 0);
        QVERIFY(push.pots("9"));
    }

    void aBallComesBackOffTheRail()
    {
        const Example example("14-off-the-rail");
        const auto onWood = example.record.first(Fact::Kind::Frame, 0);
        QVERIFY(onWood);
        QCOMPARE_GT(example.record.cueHits().at(0).time, onWood->time);
    }

    void theCradleSendsOffItsLastBall()
    {
        const Outcome outcome = Example("08-newtons-cradle").outcome;
        QVERIFY(after(outcome, EventType::Cluster, 5).velocity.x()
                > 5 * after(outcome, EventType::Cluster, 4).velocity.x());
    }

    void theFrozenBreakIsSymmetric()
    {
        const Outcome outcome = Example("09-frozen-break").outcome;
        const Vec3 left = after(outcome, EventType::Cluster, 15).velocity;
        const Vec3 right = after(outcome, EventType::Cluster, 11).velocity;
        QCOMPARE_GT(left.norm(), 1);
        QCOMPARE_LT((left - Vec3(right.x(), -right.y(), right.z())).norm(), 1e-6);
    }

    void theHeavyBallRunsOnAndTheCrowdIsFiveHundred()
    {
        QVERIFY(Example("10-heavy-cue-ball").runOn() > Example("01-stop").runOn() + 0.08);
        QCOMPARE(Example("11-500-balls").file.layout.balls.size(), 500U);
    }
};

BAIZE_TEST(TestExamples)

} // namespace baize::test

#include "test_examples.moc"
