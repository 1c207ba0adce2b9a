#include "files/documents.h"
#include "files/storage.h"
#include "support/fixtures.h"

#include <QTemporaryDir>

#include <nlohmann/json.hpp>

#include <sstream>

namespace baize::test {

class TestDocuments : public QObject {
    Q_OBJECT

private slots:
    void streamsAreCutIntoDocuments_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("found"); // line:value of "a", or line:! for an error
        const auto row
            = [](const char *name, const QByteArray &text, const char *found) { QTest::newRow(name) << text << found; };
        row("lines", "{\"a\":1}\n\n{\"a\":2}", "1:1 3:2");
        row("mark and CRLF", "\xEF\xBB\xBF{\"a\":1}\r\n{\"a\":2}\r\n", "1:1 2:2");
        row("pretty list", "[\n {\n  \"a\": 1\n },\n {\"a\": 2}\n]\n", "2:1 5:2");
        row("comments", "// {\n/* \" [\n*/ {\"a\": /* } */ 1 // }\n}", "3:1");
        row("brackets in text", "{\"b\":\"}\\\"{\", \"a\":1} {\"a\":2}", "1:1 1:2");
        row("unindented", "{\"b\": [\n{},\n{}],\n\"a\": 1}", "1:1");
        row("cut in a number", "{\"a\":1\n{\"a\":2}\n", "1:! 2:2");
        row("cut in a string", "{\"a\n{\"a\":2}\n", "1:! 2:2");
        row("cut in a list", "{\"b\":[\n{\"format\":\"baize-shot\",\"a\":2}\n", "1:! 2:2");
        row("a line of junk", "hello\n{\"a\":2}\n", "1:! 2:2");
        row("list left open", "[{\"a\":1},\n", "1:1 2:!");
        row("too deep", "{\"b\":" + QByteArray(100'000, '[') + QByteArray(100'000, ']') + "}\n{\"a\":2}", "1:! 2:2");
        row("a long line", "{\"b\":\"" + QByteArray(200'000, 'x') + "\",\"a\":1}", "1:1");
    }

    void streamsAreCutIntoDocuments()
    {
        QFETCH(QByteArray, text);
        std::istringstream input(text.toStdString());
        DocumentReader reader(input);
        QStringList found;
        while (const auto document = reader.next()) {
            const auto value = attempt([&] { return toLine(parse(*document)["a"]); });
            found << QString::fromStdString(fmt::format("{}:{}", document->line, value.value_or("!")));
        }
        QTEST(found.join(' '), "found");
    }

    void aSyntaxErrorGivesItsLine()
    {
        const auto json = attempt([] { return parseText("\n\n{\n\"a\": 1\n\"b\": 2}"); });
        VERIFY_MENTIONS(refusalOf(json), "line 5 is not valid JSON");
    }

    void aFailedSaveSaysWhereAndKeepsWhatWasThere()
    {
        const QTemporaryDir folder;
        QVERIFY(saveText(folder.filePath("new/file"), "kept"));
        const auto saved = saveText(folder.filePath("new/file/below"), "lost");
        VERIFY_MENTIONS(refusalOf(saved), "new/file/below could not be written");
        QCOMPARE(readAll(folder.filePath("new/file")), "kept");
    }

    void settingAsideNeverOverwrites()
    {
        const QTemporaryDir folder;
        for (const char *text : {"first", "second"}) {
            writeAll(folder.filePath("file"), text);
            QCOMPARE(readAll(valueOf(setAside(folder.filePath("file")))), text);
        }
        QCOMPARE(readAll(folder.filePath("file.damaged")), "first");
    }
};

BAIZE_TEST(TestDocuments)

} // namespace baize::test

#include "test_documents.moc"
