#include "files/export/csv.h"
#include "files/export/diagram.h"
#include "files/io/storage.h"
#include "support/fixtures.h"

#include <QXmlStreamReader>

#include <nlohmann/json.hpp>

namespace baize::test {

class TestExchange : public QObject {
    Q_OBJECT

private:
    static PlayedShot hostileReplay()
    {
        ShotSetup shot{emptyLayout(defaultTablePreset()), Strike{0, {.speed = 1}}, preset("classic-2d"),
                       "</text><script>&\x01"};
        shot.layout.add(oddBall("=1+1"), {0.5, 0.6, 0});
        shot.layout.add(oddBall("<a>,\"b"), {1, 0.6, 0});
        return {shot, simulate(shot.shot(), shot.physics)};
    }

private slots:
    void namesStayTextInCsv()
    {
        const std::string text = eventsToCsv(hostileReplay());
        VERIFY_MENTIONS(text, ",\"'=1+1\",");
        VERIFY_MENTIONS(text, ",\"<a>,\"\"b\",");
        QVERIFY(text.find(",=1") == std::string::npos);
    }

    void pathsAreSampledToTheEnd()
    {
        const PlayedShot file = hostileReplay();
        const QStringList rows = QString::fromStdString(pathsToCsv(file, 0.5).value()).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(rows.size(), 1 + 2 * (1 + static_cast<int>(std::ceil(file.outcome.duration / 0.5))));
        QCOMPARE(rows[rows.size() - 2].split(',')[3].toDouble(), file.outcome.finalStates[0].position.x());
        VERIFY_MENTIONS(refusalOf(pathsToCsv(file, 1e-7)), "ten million");
    }

    void pathsAreWrittenARowAtATime()
    {
        const PlayedShot file = hostileReplay();
        std::vector<std::string> rows;
        const auto keepThree = [&](std::string_view row) {
            if (rows.size() == 3)
                throw Failure(Error{Error::Code::Cancelled});
            rows.emplace_back(row);
        };
        QVERIFY(!attempt([&] { return writePathsCsv(file, 1e-7, keepThree); }));
        QVERIFY(rows.at(2).starts_with("0,"));
        QCOMPARE_EQ(std::ranges::count(rows[2], '\n'), 1);
        VERIFY_MENTIONS(refusalOf(writePathsCsv(file, 1e-12, keepThree)), "thousand million");
    }

    void namesStayTextInSvg()
    {
        QXmlStreamReader xml(QByteArray::fromStdString(toSvg(hostileReplay())));
        QStringList elements;
        QString words;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement)
                elements << xml.name().toString();
            words += xml.text();
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QVERIFY(elements.contains("polyline"));
        QVERIFY(!elements.contains("script"));
        QVERIFY(words.contains("</text><script>&"));
    }

    void aRepeatedKeyIsRefusedByName()
    {
        VERIFY_MENTIONS(refusalOf(attempt([] { return parseText(R"({"a": {"speed": 1, "b": "x:y", "speed": 2}})"); })),
                        R"("speed" is given twice)");
    }

    void theCommandLineExportsComparesAndTabulates()
    {
        const QByteArray replay = runSim({"run", samplePath("v1/shot.json")}).out.c_str();
        QVERIFY(runSim({"export", "-", "--csv"}, replay).out.starts_with("event,time_s,"));
        QVERIFY(runSim({"export", "-", "--csv", "--step", "0.1"}, replay).out.starts_with("time_s,ball,"));
        VERIFY_MENTIONS(runSim({"export", samplePath("v1/shot.json"), "--svg"}).out, "</svg>");
        QCOMPARE(runSim({"export", "-"}, replay).status, 2);
        VERIFY_MENTIONS(runSim({"run", "-", "--text"}, replay).out, "The cue ball is struck");
        QCOMPARE(runSim({"run", "-"}, replay).out, replay.toStdString());
        const Json comparison = parseText(runSim({"compare", "-", "--with", "textbook"}, replay).out);
        QCOMPARE(comparison["parting"]["first"]["type"].get<std::string>(), "strike");
    }
};

BAIZE_TEST(TestExchange)

} // namespace baize::test

#include "test_exchange.moc"
