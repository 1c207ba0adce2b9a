#include "support/fixtures.h"

namespace baize::test {

class TestTable : public QObject {
    Q_OBJECT

private slots:
    void poolPocketsMeetTheWpaSpecification_data()
    {
        QTest::addColumn<QString>("jaws");
        QTest::addColumn<QString>("pocket");
        QTest::addColumn<double>("mouthInches");
        QTest::addColumn<double>("jawDegrees");
        QTest::addColumn<double>("leastShelf");
        QTest::addColumn<double>("mostShelf");
        QTest::newRow("corner") << "head right-head" << "head-right" << 4.5 << 142.0 << 1.0 << 2.25;
        QTest::newRow("side") << "right-head right-foot" << "side-right" << 5.0 << 104.0 << 0.0 << 0.375;
    }

    void poolPocketsMeetTheWpaSpecification()
    {
        QFETCH(QString, jaws);
        QFETCH(QString, pocket);
        QFETCH(double, mouthInches);
        QFETCH(double, jawDegrees);
        QFETCH(double, leastShelf);
        QFETCH(double, mostShelf);
        const TableGeometry table = tableNamed("pool-9ft").geometry();
        std::vector<Vec3> points;
        for (const QString &name : jaws.split(' ')) {
            const Line &rail = *std::ranges::find(table.lines, name.toStdString(), &Line::id);
            const Line &jaw = *std::ranges::find(table.lines, (name + '.' + pocket + ".jaw").toStdString(), &Line::id);
            const Vec3 along = ((rail.from + rail.to) / 2 - jaw.from).normalized();
            const Vec3 railWay = (rail.to - rail.from).normalized();
            const Vec3 jawWay = (jaw.to - jaw.from).normalized();
            COMPARE_NEAR(std::acos(jawWay.dot(railWay) * std::copysign(1, along.dot(railWay))) / degree, jawDegrees,
                         1e-6);
            points.emplace_back(jaw.from
                                - jawWay * (jaw.from - rail.from).cross(railWay).z() / jawWay.cross(railWay).z());
        }
        COMPARE_NEAR((points[0] - points[1]).norm() / 0.0254, mouthInches, 1e-9);
        const Circle &hole = *std::ranges::find(table.pockets, pocket.toStdString(), &Circle::id);
        const double shelf = (((points[0] + points[1]) / 2 - hole.center).norm() - hole.radius) / 0.0254;
        QCOMPARE_GE(shelf, leastShelf);
        QCOMPARE_LE(shelf, mostShelf);
    }

    void everyPocketOfEveryPresetTakesABallFromTheMiddle()
    {
        for (const TablePreset &table : tablePresets()) {
            const Table built = presetTable(table);
            const TableGeometry &geometry = built.geometry();
            QCOMPARE(geometry.pockets.size(), table.kind == TableKind::Carom ? 0U : 6U);
            const Vec3 middle(table.length / 2, table.width / 2, 0);
            for (int index = 0; const Circle &pocket : geometry.pockets) {
                const Vec3 mouth(std::clamp(pocket.center.x(), 0.02, table.length - 0.02),
                                 std::clamp(pocket.center.y(), 0.02, table.width - 0.02), 0);
                const Ball ball = rolling(middle.x(), middle.y(), (mouth - middle).normalized(), table.ball);
                const Outcome outcome = simulate({presetTable(table), {ball}, {}}, preset("classic-2d"));
                QCOMPARE(outcome.events.back().type, EventType::Pocket);
                QCOMPARE(outcome.events.back().feature, index++);
            }
        }
    }

    void aCopyOfAPresetGivesItsOwnTable()
    {
        TablePreset copy = *findTablePreset("snooker");
        QCOMPARE(presetTable(copy).geometry().length, 3.569);
        copy.length = 3;
        QCOMPARE(presetTable(copy).geometry().length, 3.0);
        QCOMPARE(tableNamed("snooker").geometry().length, 3.569);
    }

    void theBedIncludesTheJawsButNotTheRails()
    {
        const Table table = tableNamed("pool-9ft");
        QVERIFY(table.isOverBed({1, 1, 0}));
        QVERIFY(table.isOverBed({1.27, -0.004, 0}));
        QVERIFY(table.isOverBed({0.05, -0.005, 0}));
        QVERIFY(!table.isOverBed({0.09, -0.03, 0}));
        QVERIFY(!table.isOverBed({0.6, -0.02, 0}));
        QVERIFY(!table.isOverBed({-0.1, -0.1, 0}));
    }

    void theBedIsWhatTheCushionsEnclose()
    {
        // An octagon that sticks out of its rectangle along y, and leaves a part of it bare along x.
        const Vec3 centre(0.9, 0.9, 0);
        TableGeometry geometry{2.54, 1.27, 0.0363, {}, {}, {}};
        for (int side = 0; side < 8; ++side)
            geometry.lines.push_back({std::to_string(side), centre + 0.9 * headingOf(45 * degree * side),
                                      centre + 0.9 * headingOf(45 * degree * (side + 1))});
        const Table table(geometry);
        QVERIFY(table.isOverBed({0.9, 1.6, 0}));
        QVERIFY(!table.isOverBed({1.7, 1.7, 0}));

        const auto isLost = [&](const Vec3 &from, const Stroke &stroke) {
            const Shot shot{table, {resting(from.x(), from.y())}, Strike{0, stroke}};
            return simulate(shot, preset("realistic")).finalStates.front().motion == Motion::OffTable;
        };
        for (int direction = 0; direction < 360; direction += 3)
            QVERIFY2(!isLost({0.8, 1, 0}, {3, direction * degree, 0, 0, 0.2}), qPrintable(QString::number(direction)));
        const Stroke jump{4.5, 0, 45 * degree, 0, 0, Cue::Jump};
        QVERIFY(!isLost({0.2, 1.3, 0}, {3, 0, 45 * degree, 0, 0, Cue::Jump}));
        QVERIFY(isLost({1.5, 0.8, 0}, jump));
    }

    void clearanceFollowsTheNoseAtEveryHeight()
    {
        const Table table = tableNamed("pool-9ft");
        Ball ball = resting(0.6, 0.1);
        QCOMPARE(table.nearestCushion(ball).id, "right-head");
        COMPARE_NEAR(table.nearestCushion(ball).gap, 0.1 - poolRadius, 1e-12);
        ball.state.position.z() = 0.0363;
        const double setback = poolRadius - std::sqrt(std::pow(poolRadius, 2) - std::pow(0.0363 - poolRadius, 2));
        COMPARE_NEAR(table.nearestCushion(ball).gap, 0.1 - poolRadius - setback, 1e-12);
    }
};

BAIZE_TEST(TestTable)

} // namespace baize::test

#include "test_table.moc"
