#include "support/player.h"

namespace baize::test {

class TestProgram : public QObject {
    Q_OBJECT

private:
    static Finished runGame(const QStringList &arguments, const QStringList &environment = {})
    {
        return runProgram(BAIZE_BUILD_DIR "/bin/baize", arguments, {}, environment);
    }

private slots:
    void aScreenshotShowsTheShotAtThatTime()
    {
        // With no cloth friction to speak of, the ball is at x = 0.5 + t.
        const QTemporaryDir folder;
        writeAll(folder.filePath("shot.json"), R"({"physics": {"constants": {"slide_friction": 1e-6}},
            "balls": [{"id": "cue", "position": [0.5, 0.635], "velocity": [1, 0]}]})");
        writeAll(folder.filePath("replay.json"), runSim({"run", samplePath("v1/shot.json")}).out.c_str());
        Player player;
        const QPoint early = player.pixelOf(Vec3(0.8, 0.635, poolRadius));
        const QPoint late = player.pixelOf(Vec3(2, 0.635, poolRadius));
        const auto pictureAt = [&](const char *file, const char *time) {
            const Finished run
                = runGame({folder.filePath(file), "--screenshot", folder.filePath("out.png"), "--time", time});
            return run.status == 0 ? QImage(folder.filePath("out.png")) : QImage();
        };
        const QImage first = pictureAt("shot.json", "0.3");
        const QImage second = pictureAt("shot.json", "1.5");
        QVERIFY(colourAt(first, early, 2).lightness() > 170 && isCloth(colourAt(first, late)));
        QVERIFY(colourAt(second, late, 2).lightness() > 170 && isCloth(colourAt(second, early)));
        QVERIFY(isCloth(colourAt(pictureAt("replay.json", "0.2"), player.pixelOf({1.27, 0.2, 0}))));
    }

    void whatCannotDrawPointsToTheSimulator_data()
    {
        QTest::addColumn<QStringList>("environment");
        QTest::addColumn<QString>("reason");
        QTest::newRow("no display") << QStringList{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"} << "no display";
        QTest::newRow("offscreen") << QStringList{"QT_QPA_PLATFORM=offscreen"} << "no display";
        QTest::newRow("no OpenGL") << QStringList{"QT_QPA_PLATFORM=xcb", "QT_XCB_GL_INTEGRATION=none"} << "no OpenGL";
        QTest::newRow("software") << QStringList{"QT_QUICK_BACKEND=software"} << "no OpenGL";
    }

    void whatCannotDrawPointsToTheSimulator()
    {
        QFETCH(QStringList, environment);
        QFETCH(QString, reason);
        const Finished run = runGame({}, environment);
        QCOMPARE(run.status, 1);
        VERIFY_MENTIONS(run.err, reason.toStdString());
        VERIFY_MENTIONS(run.err, "./run sim");
    }

    void aBadFileOrOptionIsNamed()
    {
        const Finished run = runGame({"nowhere.json", "--screenshot", "out.png"});
        QCOMPARE(run.status, 1);
        VERIFY_MENTIONS(run.err, "nowhere.json: there is no such file");
        QCOMPARE(runGame({"--time", "1"}).status, 2);
        VERIFY_MENTIONS(runGame({"--help"}).out, "Examples:");
    }
};

BAIZE_TEST(TestProgram)

} // namespace baize::test

#include "test_program.moc"
