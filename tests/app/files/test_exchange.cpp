#include "files/csv.h"
#include "files/diagram.h"
#include "files/foreign_text.h"
#include "files/pooltool.h"
#include "files/storage.h"
#include "support/fixtures.h"

#include <QTemporaryDir>
#include <QXmlStreamReader>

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

    /// As msgpack-numpy writes an array of this shape.
    static Json numpy(const Json &list, const std::vector<int> &shape)
    {
        std::vector<std::uint8_t> bytes;
        for (const Json &number : list.flatten())
            std::ranges::copy(std::bit_cast<std::array<std::uint8_t, 8>>(number.get<double>()),
                              std::back_inserter(bytes));
        return {{"nd", true}, {"type", "<f8"}, {"shape", shape}, {"data", Json::binary(bytes)}};
    }

    static std::string packedSystem()
    {
        Json system = parseFile(samplePath("pooltool/system.json"));
        for (Json &ball : system["balls"]) {
            const Json states = ball["history"]["states"];
            ball["state"]["rvw"] = numpy(ball["state"]["rvw"], {3, 3});
            ball["history"]
                = states.empty()
                      ? Json()
                      : Json::array({numpy(states[0]["rvw"], {1, 3, 3}), numpy(Json::array({states[0]["s"]}), {1})});
        }
        const std::vector<std::uint8_t> bytes = Json::to_msgpack(system);
        std::string text(bytes.begin(), bytes.end());
        // Its keys are binary, where nlohmann-json writes only strings.
        for (std::size_t at = 0; (at = text.find("\xA2nd", at)) != std::string::npos;)
            text.replace(at, 1, "\xC4\x02");
        return text;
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
        QVERIFY(elements.contains("polyline") && !elements.contains("script"));
        QVERIFY(words.contains("</text><script>&"));
    }

    void aPooltoolSystemIsTurnedIntoOurAxes()
    {
        const Json played = parseFile(samplePath("pooltool/system.json"));
        const ShotSetup file = readShot(Node(importPooltool(Node(played)).json), defaultProfiles());
        // Its (x, y) is our (y, 1 − x), and the start is the first state of the history.
        QVERIFY((file.layout.position(0) - Vec3(0.5, 0.75, 0.03)).norm() < 1e-12);
        QCOMPARE(file.layout.balls[1].state.velocity, Vec3(0.2, -0.1, 0));
        QVERIFY(file.layout.table.geometry().length == 2 && file.layout.table.geometry().width == 1);
        QCOMPARE(file.layout.preset->name, "carom");
        QCOMPARE(file.strike.value().stroke, (Stroke{1.5, 10 * degree, 5 * degree, 0.3, -0.2}));
        COMPARE_NEAR(file.physics.constants.spinDeceleration, 2.5 * 10 * 0.4, 1e-12);
        QCOMPARE(file.physics.constants.cueMass, 0.5);
        QCOMPARE(toLine(importPooltool(Node(parseMessagePack(packedSystem()))).json),
                 toLine(importPooltool(Node(played)).json));
    }

    void aCueThatNamesNoBallIsRefused()
    {
        Json system = parseFile(samplePath("pooltool/system.json"));
        system["cue"]["cue_ball_id"] = "White";
        VERIFY_MENTIONS(refusalOf(attempt([&] { return importPooltool(Node(system)); })),
                        R"(cue.cue_ball_id is "White")");
    }

    void aResolverLosesOnlyItsStepCounts()
    {
        const Finished run = runSim({"import", samplePath("pooltool/resolver.yaml")});
        QCOMPARE(run.status, 0);
        VERIFY_MENTIONS(run.err, "ball_ball.num_iterations was dropped");
        const Profile profile = readProfileSet(Node(parseText(run.out))).on(TableKind::Pool);
        QCOMPARE(profile.models.at("ball_ball"), (ModelChoice{"frictional_mathavan", {}}));
        QCOMPARE(profile.models.at("ball_friction").id, "average");
        QCOMPARE(profile.models.at("linear_cushion"), (ModelChoice{"unrealistic", {{"restitution", true}}}));
        QCOMPARE(profile.constants.minBounceHeight, 0.002);
        QCOMPARE(profile.dimensions, 3);
    }

    void foreignFilesThatLieAboutTheirSizeAreRefused()
    {
        VERIFY_MENTIONS(refusalOf(attempt([] { return parseMessagePack("\xDD\xFF\xFF\xFF\xFF"); })), "MessagePack");
        VERIFY_MENTIONS(refusalOf(attempt([] { return parseMessagePack(std::string(100'000, '\x91')); })), "64");
        VERIFY_MENTIONS(refusalOf(attempt([] { return parseYaml("a: &a [*a, *a]"); })), "limits");
        VERIFY_MENTIONS(refusalOf(attempt([] { return parseYaml("a: 1\nb: [\n"); })), "line 3");
    }

    void mutatedPooltoolFilesNeverCrash()
    {
        const std::string json = readAll(samplePath("pooltool/system.json")).toStdString();
        const std::string yaml = readAll(samplePath("pooltool/resolver.yaml")).toStdString();
        const std::string packed = packedSystem();
        Random random(8);
        int refused = 0;
        for (int count = 0; count < 500; ++count) {
            const auto readsShot = [](const Json &system) {
                return readShot(Node(importPooltool(Node(system)).json), defaultProfiles());
            };
            refused += attempt([&] { return readsShot(parseText(mutated(json, random))); }) ? 0 : 1;
            refused += attempt([&] { return readsShot(parseMessagePack(mutated(packed, random))); }) ? 0 : 1;
            refused += attempt([&] {
                return readProfileSet(Node(importPooltool(Node(parseYaml(mutated(yaml, random)))).json))
                    .on(TableKind::Pool);
            })
                           ? 0
                           : 1;
        }
        QVERIFY(refused > 750 && refused < 1500);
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
        VERIFY_MENTIONS(runSim({"export", "-", "--svg"}, replay + replay).err, "line 2");
        VERIFY_MENTIONS(runSim({"run", "-", "--text"}, replay).out, "The cue ball is struck");
        QCOMPARE(runSim({"run", "-"}, replay).out, replay.toStdString());
        const Json comparison = parseText(runSim({"compare", "-", "--with", "textbook"}, replay).out);
        QCOMPARE(comparison["parting"]["first"]["type"].get<std::string>(), "strike");
    }
};

BAIZE_TEST(TestExchange)

} // namespace baize::test

#include "test_exchange.moc"
