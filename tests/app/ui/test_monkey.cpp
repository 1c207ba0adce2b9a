#include "files/formats/match_file.h"
#include "support/monkey.h"

#include <nlohmann/json.hpp>

namespace baize::test {

class TestMonkey : public QObject {
    Q_OBJECT

private:
    static void verifyWhole(const ui::App &app)
    {
        using ui::TableState;
        const TableState &table = app.table;
        QCOMPARE(app.notices.problems().join('\n'), QString());
        QVERIFY(table.snapshot() == app.match.snapshot());
        QCOMPARE(table.layout().labels.size(), table.layout().balls.size());
        QVERIFY(table.turn().cueBall < table.layout().balls.size());
        QVERIFY(table.phase() != TableState::Editing || table.isPractice());
        QVERIFY(!table.canStroke() || (!table.snapshot()->computerUp() && table.layout().isUp(table.turn().cueBall)));
        QVERIFY(!app.computer.isThinking() || table.phase() == TableState::Waiting);
        QVERIFY(!table.isShotLive() || app.playback.isShowing());
        QVERIFY(!app.inspector.isOpen()
                || (app.playback.isShowing() && app.playback.footage() == app.inspector.footage()));
        QVERIFY(app.playback.ghost() == app.inspector.ghost());
        QVERIFY(app.playback.time() <= app.playback.duration());
        QVERIFY(std::isfinite(app.aim.direction()) && app.camera.eye().allFinite());
    }

private slots:
    void theViewModelsStayWhole_data()
    {
        QTest::addColumn<int>("seed");
        // BAIZE_MONKEYS asks for a longer hunt.
        for (int seed = 1; seed <= std::max(2, qEnvironmentVariableIntValue("BAIZE_MONKEYS")); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void theViewModelsStayWhole()
    {
        QFETCH(int, seed);
        QTest::failOnWarning(QRegularExpression("."));
        HeadlessPlayer player;
        Monkey monkey(player, static_cast<std::uint64_t>(seed));
        for (int count = 0; count < 2500; ++count) {
            monkey.act();
            verifyWhole(player.app);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QStringLiteral("after action %1").arg(count)));
            if (count % 100 == 0 && player.app.table.isMatch()) {
                const Json saved = toJson(player.history());
                QVERIFY(toJson(readMatch(Node(saved))) == saved);
            }
        }
        for (const char *thing : {"shot", "computer's shot", "undo", "rack", "match", "inspection", "comparison",
                                  "physics", "drill", "verdict"})
            QVERIFY2(monkey.seen[thing] >= 3, thing);
    }
};

BAIZE_TEST(TestMonkey)

} // namespace baize::test

#include "test_monkey.moc"
