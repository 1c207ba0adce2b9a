#include "core/node.h"
#include "files/io/documents.h"
#include "files/io/storage.h"
#include "support/fixtures.h"

#include <QDir>
#include <QTemporaryDir>

#include <nlohmann/json.hpp>
#include <sys/resource.h>

#include <csignal>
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
        row("cut after a colon", "{\"b\":\n{\"a\":2}\n{\"a\":3}\n", "1:! 2:2 3:3");
        row("cut twice", "{\"b\":[\n{\"a\n{\"a\":3}\n", "1:! 2:! 3:3");
        row("cut in a letter", "{\"b\":\"\xE2\n{\"a\":2}\n", "1:! 2:2");
        row("cut before a mark", "{\"b\":1\n\xEF\xBB\xBF{\"a\":2}\n", "1:! 2:2");
        row("a typo in a list on one line", "[{\"b\" {}},{\"a\":2}]", "1:!");
        row("a typo in a pretty list", "[\n {\"b\": [x,\n  {}]},\n {\"a\":2}\n]", "2:!");
        row("a typo in a pretty document", "{\n \"b\": x,\n \"c\": [\n  {\"a\":1}\n ]\n}\n{\"a\":2}", "1:!");
        row("a typo in its first line", "{\"b\": x,\n \"c\": [\n  {\"a\":1}\n ]}", "1:!");
        row("a typo after unindented items", "{\"b\": [\n{\"a\":1},\n{\"a\":2}],\n\"c\": x}", "1:!");
        row("a pretty document after a line", "{\"a\":1}\n{\n \"a\": 2\n}\n{\"a\":3}", "1:1 2:2 5:3");
        row("a log among lines", "{\"a\":1}\n[INFO] x\n{\"a\":3}", "1:1 2:! 3:3");
        row("cut before a blank line", "{\"b\":1,\r\n\r\n{\"a\":2}\r\n", "1:! 3:2");
        row("comments in a list", "/**/ [ // ]\n{\"a\":1} /**/ , {\"a\":2} // x\n] // y", "2:1 2:2");
        row("trailing commas", "[{\"b\":[1,],\"a\":1,},]", "1:1");
        row("a zero byte", QByteArray(1, '\0') + "\n{\"a\":2}", "1:! 2:2");
        row("a repeated key", "{\"a\":1,\"a\":1}\n{\"a\":2}", "1:! 2:2");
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

    void aWordWithoutItsQuotesIsShownWhole()
    {
        for (const std::string word : {"nine", "top", "trouble", "fast", "Inside", "Nap", "jump"}) {
            for (const std::string gap : {"", "\n"}) {
                const std::string text = fmt::format("{{{}\"a\":{}}}\n", gap, word);
                VERIFY_MENTIONS(refusalOf(attempt([&] { return parseText(text); })), fmt::format("at \"{}}}", word));
            }
        }
    }

    void aCutLineIsBlamedAndNotTheNext()
    {
        VERIFY_MENTIONS(refusalOf(attempt([] { return parseText("\n{\"b\":[\n{}\n{}"); })),
                        "line 2 is not valid JSON: the document is cut short");
    }

    void textIsReadWhereverItsPiecesBreak()
    {
        const QString name = "x" + QString::fromUtf8("é🎱").repeated(10'000);
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            const QByteArray bytes = QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(
                QString("{\r\n\"a\": \"" + name + "\"}\r\n"));
            QCOMPARE(parseText(bytes.toStdString())["a"].get<std::string>(), name.toStdString());
        }
        VERIFY_MENTIONS(refusalOf(attempt([] { return parseText("{\n\"a\": \"caf\xE9 x\"}"); })),
                        "line 2 is not valid JSON: the text at");
    }

    void onlyBytesThatAreNotTextAreRefusedAndNotInAComment()
    {
        QCOMPARE(parseText("// caf\xE9\n{\"a\": \"\uFFFD\"}")["a"].get<std::string>(), "\uFFFD");
    }

    void numbersReadBackExactly()
    {
        Random random(3);
        Json json = {{"ends", {5e-324, -0.0, std::numeric_limits<double>::max(), UINT64_MAX, INT64_MIN}}};
        for (int count = 0; count < 2000; ++count)
            json["others"].push_back(std::exp(random.within(700)));
        QCOMPARE(toLine(parseText(toLine(json))), toLine(json));
    }

    void whatIsNotANumberIsRefusedByItsField()
    {
        for (const auto &[text, shown] : {std::pair("NaN", "nan"), {"-Infinity", "-inf"}, {"9e308", "inf"}}) {
            const Json json = parseText(fmt::format(R"({{"a": {0}, "b": [1, {0}]}})", text));
            VERIFY_MENTIONS(refusalOf(attempt([&] { return Node(json)["a"].number(-1, 1); })),
                            fmt::format("a is {};", shown));
            VERIFY_MENTIONS(refusalOf(attempt([&] { return Node(json)["b"].vector(2, 2, 9, "m"); })),
                            fmt::format("b is [1,{}];", shown));
        }
    }

    void anObjectHasALimitOfKeys()
    {
        const auto withKeys = [](std::size_t count) {
            std::string text = "{";
            for (std::size_t key = 0; key < count; ++key)
                text += fmt::format(R"("{}": 0,)", key);
            return attempt([&] { return parseText(text + "}"); });
        };
        QCOMPARE(withKeys(mostKeys).value().size(), mostKeys);
        VERIFY_MENTIONS(refusalOf(withKeys(mostKeys + 1)), "limit of 20000 keys");
    }

    void aFilesNameNeedNotBeUtf8()
    {
        const QTemporaryDir folder;
        const std::string path = folder.path().toStdString() + "/caf\xE9/\xE9.yaml";
        QVERIFY(saveText(path, "a: 1"));
        QVERIFY(std::filesystem::exists(path));
        QVERIFY(parseAnyFile(path)["a"] == 1);
        QCOMPARE(refusalOf(saveText(path, "a: 2")), "");
        QVERIFY(parseAnyFile(path)["a"] == 2);
    }

    void aSaveOnAFullDiskFailsAndKeepsTheFile_data()
    {
        QTest::addColumn<int>("room");
        QTest::addColumn<int>("size");
        QTest::newRow("no room for a little") << 0 << 10;
        QTest::newRow("room for all but the last buffer") << 4096 << 5000;
        QTest::newRow("no room for a lot") << 4096 << 100'000;
    }

    void aSaveOnAFullDiskFailsAndKeepsTheFile()
    {
        QFETCH(int, room);
        QFETCH(int, size);
        const QTemporaryDir folder;
        writeAll(folder.filePath("file"), "kept");

        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full{static_cast<rlim_t>(room), usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        const auto saved = saveText(folder.filePath("file"), std::string(static_cast<std::size_t>(size), 'x'));
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);

        VERIFY_MENTIONS(refusalOf(saved), "file could not be written");
        QCOMPARE(readAll(folder.filePath("file")), "kept");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"file"});
    }

    void aSaveKeepsLinksAndPermissions()
    {
        const QTemporaryDir folder;
        writeAll(folder.filePath("file"), "old");
        QVERIFY(QFile::setPermissions(folder.filePath("file"), QFile::ReadOwner | QFile::WriteOwner));
        const auto permissions = QFile::permissions(folder.filePath("file"));
        QVERIFY(QFile::link("file", folder.filePath("link")));
        QVERIFY(QFile::link("loop", folder.filePath("loop")));
        QVERIFY(saveText(folder.filePath("link"), "new"));
        QCOMPARE(readAll(folder.filePath("file")), "new");
        QCOMPARE(QFile::permissions(folder.filePath("file")), permissions);
        QVERIFY(!saveText(folder.filePath("loop"), "new"));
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
