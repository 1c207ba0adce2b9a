#include "analysis/comparison.h"
#include "analysis/shot_summary.h"
#include "files/export/diagram.h"
#include "setup/same_launch.h"
#include "support/fixtures.h"
#include "text/events.h"

#include <QXmlStreamReader>

#include <nlohmann/json.hpp>

namespace baize::test {

class TestShotSummary : public QObject {
    Q_OBJECT

private:
    /// A cue that loses nothing, and balls with a constant friction of 0.05.
    static Profile plain()
    {
        return with(with(preset("classic-2d"), "ball_friction", "average"), "cue_strike", "instantaneous_point_2d",
                    {{"tip_restitution", 1.0}});
    }

    /// The cue ball goes `gap` along +x, and cuts the 3 by `cut`, to the left if that is positive.
    static PlayedShot cutOf(double cut, double gap, const Stroke &stroke, const Profile &profile)
    {
        ShotSetup shot{emptyLayout(defaultTablePreset()), Strike{0, stroke}, profile};
        shot.layout.add(poolBalls(3).front(), {0.5, 0.6, 0});
        shot.layout.add(poolBalls(3).back(), Vec3(0.5 + gap, 0.6, 0) + 2 * poolRadius * headingOf(cut));
        return {shot, simulate(shot.shot(), profile)};
    }

    struct Shape {
        QString group;
        QString name;
        QXmlStreamAttributes attributes;

        [[nodiscard]] std::vector<QPointF> points() const
        {
            std::vector<QPointF> all;
            for (const QString &pair : attributes.value("points").toString().split(' ', Qt::SkipEmptyParts))
                all.emplace_back(pair.section(',', 0, 0).toDouble(), pair.section(',', 1).toDouble());
            return all;
        }
    };

    static std::vector<Shape> shapesOf(const PlayedShot &played)
    {
        QXmlStreamReader xml(QByteArray::fromStdString(toSvg(played)));
        std::vector<Shape> shapes;
        QString group;
        while (!xml.atEnd()) {
            xml.readNext();
            if (xml.name() == u"g")
                group = xml.isStartElement() ? xml.attributes().value("id").toString() : QString();
            else if (xml.isStartElement())
                shapes.push_back({group, xml.name().toString(), xml.attributes()});
        }
        return shapes;
    }

private slots:
    void aHalfBallStunHasItsTextbookFigures()
    {
        for (const double side : {1, -1}) {
            const ShotSummary summary = summarise(cutOf(side * 30 * degree, 0.001, {.speed = 2}, plain())).value();
            // An elastic hit gives 2V / (1 + m/M), and balls that slip throughout throw by atan μ.
            COMPARE_NEAR(summary.ballSpeed, 4 / (1 + 0.170097 / 0.567), 1e-9);
            QCOMPARE(summary.hit.value().ball, 1U);
            COMPARE_NEAR(summary.hit->cut / degree, side * 30, 1e-6);
            COMPARE_NEAR(summary.hit->thrown.value() / degree, std::atan(0.05) / degree, 1e-3);
            COMPARE_NEAR(summary.hit->ghost.x(), 0.501, 1e-9);
        }
    }

    void outsideEnglishThrowsTheOtherWay()
    {
        const auto hit = summarise(cutOf(15 * degree, 0.001, {.speed = 1, .side = 0.45}, plain())).value().hit;
        COMPARE_NEAR(hit.value().thrown.value() / degree, -std::atan(0.05) / degree, 1e-2);
    }

    void aMissHasNoCutAndAPushHasNoThrow()
    {
        QVERIFY(!summarise(cutOf(0, 0.5, {.speed = 0.1, .direction = 90 * degree}, plain())).value().hit);
        const auto pushed = summarise(cutOf(20 * degree, 0, {.speed = 1}, preset("realistic"))).value().hit;
        COMPARE_NEAR(pushed.value().cut / degree, 20, 1e-6);
        QVERIFY(!pushed->thrown);
    }

    void speedsAndTipsHaveAPlayersNames()
    {
        // Alciatore's lag is 3.5 mph, his medium 7, his fast 12, and a professional's break 24.
        for (const auto &[mph, name] :
             {std::pair(1.0, "Under a lag"), {3.5, "Lag"}, {7, "Medium"}, {12, "Firm"}, {24, "Break"}})
            QCOMPARE(inWords(paceOf(mph * 0.44704)), name);
        QCOMPARE(englishInWords({.side = 0.2, .height = -0.3}), "Low right");
        QCOMPARE(englishInWords({.side = -0.2, .height = 0.01}), "Left");
        QCOMPARE(englishInWords({}), "Centre");
    }

    void aHeldLaunchHidesTheTipAndShowsTheCloth()
    {
        const PlayedShot played = cutOf(30 * degree, 0.5, {.speed = 2, .side = 0.2, .height = -0.3}, plain());
        const Shot shot = played.shot.shot();
        const auto rerun = [&](const Profile &profile) {
            return Simulator().run(shot, withLaunchOf(played, *physicsOf(profile)).value().resolver);
        };
        Profile other = with(plain(), "cue_strike", "instantaneous_point_2d", {{"tip_restitution", 0.7}});
        QCOMPARE(compare(shot, played.outcome, simulate(shot, other)).parting.value().time, 0.0);
        QVERIFY(!compare(shot, played.outcome, rerun(other)).parting);

        // Sliding ends after 2u / 7μg, so twice the friction halves the time.
        const PlayedShot alone = cutOf(0, 1.5, {.speed = 1}, plain());
        other.constants.slideFriction = 0.4;
        const Outcome ghost = Simulator().run(alone.shot.shot(), withLaunchOf(alone, *physicsOf(other))->resolver);
        COMPARE_NEAR(compare(alone.shot.shot(), alone.outcome, ghost).parting.value().time,
                     2 * (2 / (1 + 0.170097 / 0.567)) / (7 * 0.4 * 9.81), 1e-9);
    }

    void aPushHasNoLaunchToHold()
    {
        QVERIFY(!withLaunchOf(cutOf(0, 0, {.speed = 1}, preset("realistic")), *physicsOf(plain())));
    }

    void theCommandLineHoldsTheLaunchToo()
    {
        const QByteArray shot = R"({"physics": {"preset": "classic-2d", "constants": {"cue_mass": 0.4}},
            "balls": [{"id": "cue", "position": [0.5, 0.5]}], "strike": {"ball": "cue", "speed": 1, "direction": 9}})";
        const Json loose = linesOf(runSim({"compare", "-", "--with", "classic-2d"}, shot).out).at(0);
        QCOMPARE_EQ(loose["same_launch"], false);
        QCOMPARE_EQ(loose["parting"]["time"], 0);
        const Json held = linesOf(runSim({"compare", "-", "--with", "classic-2d", "--same-launch"}, shot).out).at(0);
        QCOMPARE_EQ(held["same_launch"], true);
        QVERIFY(held["parting"].is_null());
    }

    void theDiagramHasAnAimLineAGhostBallAndArrows()
    {
        const auto shapes = shapesOf(cutOf(30 * degree, 0.5, {.speed = 0.5}, plain()));
        // The aim runs from x = 0.5 m to the foot cushion at 2.54 m, which gives the scale. The ghost is 0.5 m along.
        const auto aim = std::ranges::find(shapes, "aim-line", &Shape::group)->points();
        QCOMPARE(aim.at(0).y(), aim.at(1).y());
        const double scale = (aim[1].x() - aim[0].x()) / 2.04;
        const QXmlStreamAttributes ghost = std::ranges::find(shapes, "ghost-ball", &Shape::group)->attributes;
        COMPARE_NEAR(ghost.value("cx").toDouble(), aim[0].x() + 0.5 * scale, 0.02);
        COMPARE_NEAR(ghost.value("r").toDouble(), poolRadius * scale, 0.02);

        QVERIFY(std::ranges::count(shapes, "polygon", &Shape::name) >= 3);
        const auto arrow = std::ranges::find(shapes, "polygon", &Shape::name)->points();
        COMPARE_NEAR((arrow.at(0).x() + arrow.at(1).x()) / 2, aim[0].x() + 0.4 * 0.5 * scale, 0.02);
        QCOMPARE_GT(arrow[0].x(), arrow[1].x());
        QCOMPARE_EQ(arrow[0].y(), aim[0].y());
    }
};

BAIZE_TEST(TestShotSummary)

} // namespace baize::test

#include "test_shot_summary.moc"
