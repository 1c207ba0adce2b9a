#include "support/fixtures.h"

#include <QTemporaryDir>

namespace baize::test {

class TestLayers : public QObject {
    Q_OBJECT

private:
    /// The build's check, on a folder that holds one source file.
    static Finished check(const QString &layer, const QString &file, const QByteArray &text)
    {
        const QTemporaryDir app;
        writeAll(app.filePath(layer + "/" + file), text);
        return runProgram(BAIZE_CMAKE, {"-DLAYERS=core,game,files,ui", "-DFOLDER=" + app.filePath(layer), "-P",
                                        QStringLiteral(BAIZE_SOURCE_DIR "/app/CheckLayer.cmake")});
    }

private slots:
    void anIncludeFromALaterFolderIsRefused_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("line");
        QTest::newRow("the next folder") << "rack.cpp" << QByteArray("#include \"files/node.h\"");
        QTest::newRow("in a header") << "rack.h" << QByteArray("#include <ui/table/aim.h>");
        QTest::newRow("by a relative path") << "games/pool.cpp" << QByteArray("#include \"../../files/node.h\"");
    }

    void anIncludeFromALaterFolderIsRefused()
    {
        const QFETCH(QString, file);
        const QFETCH(QByteArray, line);
        const Finished finished = check("game", file, "#include \"core/error.h\"\n" + line + "\n");
        QCOMPARE(finished.status, 1);
        VERIFY_MENTIONS(finished.err, file.toStdString());
        VERIFY_MENTIONS(finished.err, line.toStdString());
    }

    void aFolderMayUseItselfAndThoseBeforeIt()
    {
        const QByteArray text = "#include \"core/error.h\"\n#include \"game/game.h\"\n#include \"files.h\"\n";
        QCOMPARE(check("game", "rack.cpp", text).status, 0);
        QCOMPARE(check("ui", "aim.cpp", text).status, 0);
    }

    void theWindowsFoldersHaveAnOrderToo_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<int>("status");
        QTest::newRow("a later folder") << QByteArray("#include \"ui/shell/app.h\"") << 1;
        QTest::newRow("by a relative path") << QByteArray("#include \"../shell/app.h\"") << 1;
        QTest::newRow("by its bare name") << QByteArray("#include \"app.h\"") << 1;
        QTest::newRow("an earlier folder") << QByteArray("#include \"ui/kit/notices.h\"") << 0;
        QTest::newRow("a folder of app with a later one's name") << QByteArray("#include \"files/input.h\"") << 0;
    }

    void theWindowsFoldersHaveAnOrderToo()
    {
        const QFETCH(QByteArray, line);
        const QTemporaryDir ui;
        writeAll(ui.filePath("shell/app.h"), "\n");
        writeAll(ui.filePath("stroke/aim.cpp"), line + "\n");
        const Finished finished
            = runProgram(BAIZE_CMAKE, {"-DLAYERS=kit,stroke,files,shell", "-DFOLDER=" + ui.filePath("stroke"),
                                       "-DPREFIX=ui/", "-P", QStringLiteral(BAIZE_SOURCE_DIR "/app/CheckLayer.cmake")});
        QTEST(finished.status, "status");
    }

    void aFolderMustHaveItsPlaceInTheOrder()
    {
        const Finished finished = check("network", "seat.cpp", "\n");
        QCOMPARE(finished.status, 1);
        VERIFY_MENTIONS(finished.err, "Add network to BAIZE_LAYERS");
    }
};

BAIZE_TEST(TestLayers)

} // namespace baize::test

#include "test_layers.moc"
