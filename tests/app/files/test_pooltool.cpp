#include "files/any_document.h"
#include "files/formats/shot_file.h"
#include "files/io/message_pack.h"
#include "files/io/storage.h"
#include "files/io/yaml.h"
#include "files/pooltool/pooltool.h"
#include "support/fixtures.h"

#include <QTemporaryDir>

namespace baize::test {

class TestPooltool : public QObject {
    Q_OBJECT

private:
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

    static Json sampleSystem() { return parseFile(samplePath("pooltool/system.json")); }

    static std::string notesOf(const Json &json)
    {
        std::string text;
        for (const Message &note : importPooltool(Node(json)).notes)
            text += inWords(note) + "\n";
        return text;
    }

    static Profile profileOf(const Json &resolver)
    {
        const Profile profile = readProfileSet(Node(importPooltool(Node(resolver)).json)).on(TableKind::Pool);
        return physicsOf(profile)->profile;
    }

    static Json agentsEvent(const char *type, const char *other, double time)
    {
        return {{"event_type", type}, {"time", time}, {"agents", Json::array({{{"id", "white"}}, {{"id", other}}})}};
    }

    [[nodiscard]] QString saved(const char *name, const std::string &text) const
    {
        writeAll(m_folder.filePath(name), QByteArray::fromStdString(text));
        return m_folder.filePath(name);
    }

    QTemporaryDir m_folder;

private slots:
    void aPooltoolSystemIsTurnedIntoOurAxes()
    {
        const Json played = parseFile(samplePath("pooltool/system.json"));
        const ShotSetup file = readShot(Node(importPooltool(Node(played)).json), defaultProfiles());
        // Its (x, y) is our (y, 1 − x), and the start is the first state of the history.
        QVERIFY((file.layout.position(0) - Vec3(0.5, 0.75, 0.03)).norm() < 1e-12);
        QCOMPARE_EQ(file.layout.table.geometry().length, 2);
        QCOMPARE_EQ(file.layout.table.geometry().width, 1);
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
        QCOMPARE_GT(refused, 750);
        QCOMPARE_LT(refused, 1500);
    }

    void aSystemThatIsMovingIsNotStruck()
    {
        Json system = sampleSystem();
        system["balls"]["red"]["state"]["rvw"][1] = {0.1, 0.2, 0};
        const ShotSetup file = readShot(Node(importPooltool(Node(system)).json), defaultProfiles());
        QCOMPARE(file.layout.balls[1].state.velocity, Vec3(0.2, -0.1, 0));
        QVERIFY(!file.strike);
        VERIFY_MENTIONS(notesOf(system), R"(ball "red" is not at rest)");
    }

    void anOlderSystemTakesPooltoolsDefaults()
    {
        Json system = sampleSystem();
        QCOMPARE(notesOf(system), "");
        system["cue"]["specs"].erase("end_mass");
        for (Json &ball : system["balls"])
            ball["params"].erase("e_b");
        VERIFY_MENTIONS(notesOf(system), "default: e_b = 0.95, end_mass = 0.0056699");
        QVERIFY(importPooltool(Node(system)).json["physics"]["constants"]["ball_restitution"] == 0.95);
    }

    void cushionsThatCannotBeKeptHaveANote()
    {
        Json system = sampleSystem();
        Json &lines = system["table"]["cushion_segments"]["linear"];
        for (const auto &[id, facingTheBed] : {std::pair("a", 1), {"b", 0}, {"c", 0}, {"d", 1}})
            lines[id]["direction"] = facingTheBed;
        QCOMPARE(notesOf(system), "");
        lines["b"]["direction"] = 1;
        lines["c"]["p1"][2] = lines["c"]["p2"][2] = 0.04;
        VERIFY_MENTIONS(notesOf(system), R"(the direction of cushion "b" was dropped)");
        VERIFY_MENTIONS(notesOf(system), R"(the height of cushion "c" was dropped: here every cushion is 0.037 m)");
    }

    void aRunThatDepartsFromTheFileSaysWhere()
    {
        // The white runs straight up the table, and stops after one cushion.
        Json system = sampleSystem();
        system["cue"].update({{"V0", 0.6}, {"phi", 90}, {"theta", 0}, {"a", 0}, {"b", 0}});
        const auto runWith = [&](const Json &event) {
            system["events"] = Json::array({event});
            return runSim({"run", "-", "--summary"}, QByteArray::fromStdString(toLine(system)));
        };
        VERIFY_MENTIONS(runWith(agentsEvent("ball_ball", "red", 1.25)).err,
                        R"(meets ball "red" at 1.250 s, and here cushion "b")");

        const Json bounce = agentsEvent("ball_linear_cushion", "b", 3);
        const Finished run = runWith(bounce);
        VERIFY_MENTIONS(run.err, R"(ball "white" stops)");
        system["balls"]["white"]["state"]["rvw"][0] = {0.25, parseText(run.out)["final"][0]["position"][0], 0.03};
        QCOMPARE(runWith(bounce).err, "");
    }

    void aMultiSystemGivesEveryShotAndTheGameItsFirst()
    {
        const QString packed = samplePath("pooltool/multisystem.msgpack");
        const QString plain = saved("many.json", toIndented(parseAnyFile(packed)));
        for (const QString &file : {packed, plain}) {
            const auto shots = linesOf(runSim({"import", file}).out);
            QCOMPARE(shots.size(), 2U);
            QCOMPARE_EQ(shots[0]["strike"]["speed"], 1.5);
            QCOMPARE_EQ(shots[1]["strike"]["speed"], 0.5);
            const Finished run = runSim({"run", file});
            QCOMPARE(linesOf(run.out).size(), 2U);
            VERIFY_MENTIONS(run.err, "multisystem[1]: note: the run departs");
        }
        const AnyDocument document = readAnyDocument(Node(parseAnyFile(packed)), defaultProfiles());
        QCOMPARE(std::get<ShotSetup>(document.content).strike.value().stroke.speed, 1.5);
        VERIFY_MENTIONS(inWords(document.notes.at(0)), "the first of 2 shots");
        QCOMPARE(document.recorded.value().contacts.size(), 1U);
    }

    void everyCommandTakesASystemAndShowsEveryNote()
    {
        Json system = sampleSystem();
        system["cue"]["specs"].erase("end_mass");
        const QString file = saved("older.json", toLine(system));
        const QString resolver = samplePath("pooltool/resolver.yaml");
        const std::vector<QStringList> commands{
            {"run"}, {"bench"}, {"import"}, {"export", "--svg"}, {"compare", "--with", "textbook"}};
        for (const QStringList &command : commands) {
            const Finished finished = runSim(command + QStringList{file, "--physics", resolver});
            QCOMPARE(finished.status, 0);
            VERIFY_MENTIONS(finished.err, "end_mass");
            VERIFY_MENTIONS(finished.err, "num_iterations");
        }
        VERIFY_MENTIONS(runSim({"compare", file, "--with", resolver}).err, "num_iterations");
        VERIFY_MENTIONS(runSim({"play", "--physics", resolver}).err, "num_iterations");
        VERIFY_MENTIONS(runSim({"run", resolver}).err, "give it as the physics");
    }

    void aSystemKeepsItsConstantsUnderAResolversModels()
    {
        const QString system = samplePath("pooltool/system.json");
        const QString resolver = saved("cushions.yaml", "ball_linear_cushion: {model: mathavan_2010}");
        for (const QString &file : {system, saved("imported.json", runSim({"import", system}).out)}) {
            const Json physics = parseText(runSim({"run", file, "--physics", resolver}).out)["shot"]["physics"];
            QVERIFY(physics["models"]["linear_cushion"]["id"] == "mathavan_2010");
            QVERIFY(physics["constants"]["gravity"] == 10);
            const QString same = saved("same.yaml", "transition: {model: canonical}");
            QVERIFY(parseText(runSim({"compare", file, "--with", same}).out)["parting"].is_null());
            QVERIFY(parseText(runSim({"compare", file, "--with", resolver}).out)["parting"]["first"]["type"]
                    == "linear_cushion");
        }
        VERIFY_MENTIONS(runSim({"run", samplePath("v1/replay.json"), "--physics", resolver}).err,
                        "the resolver is not used");
        VERIFY_MENTIONS(runSim({"run", system, "--physics", "textbook"}).err, "the chosen physics is not used");
    }

    void everyReleasesCueIsTheFlatOne()
    {
        const Json resolver = parseYaml("stick_ball: {english_throttle: 1.5, model: instantaneous_point}\nversion: 8");
        const Profile profile = profileOf(resolver);
        QCOMPARE(profile.dimensions, 2);
        QCOMPARE(profile.models.at("cue_strike").id, "instantaneous_point_2d");
        VERIFY_MENTIONS(notesOf(resolver), "stick_ball.english_throttle is 1.5, but 1 is used");
    }

    void aModelMayBeNamedForItsDimension()
    {
        const Json flat = parseYaml("ball_ball: {model: frictionless_elastic_2d}\n"
                                    "ball_linear_cushion: {model: stronge_compliant_2d}");
        QCOMPARE(profileOf(flat).dimensions, 2);
        QCOMPARE(profileOf(flat).models.at("ball_ball").id, "frictionless_elastic");
        QCOMPARE(profileOf(flat).models.at("linear_cushion"),
                 (ModelChoice{"stronge_compliant", {{"omega_ratio", 1.7}}}));

        const Json mixed = parseYaml("ball_ball: {model: frictional_inelastic_2d}\n"
                                     "ball_circular_cushion: {model: impulse_frictional_inelastic_3d}");
        QCOMPARE(profileOf(mixed).dimensions, 3);
        QCOMPARE(profileOf(mixed).models.at("circular_cushion").id, "impulse_frictional_inelastic");
        VERIFY_MENTIONS(notesOf(mixed), R"("frictional_inelastic_2d" may lift a ball)");
    }

    void aNoseRadiusIsNotedAsDropped()
    {
        Json system = sampleSystem();
        system["table"]["cushion_segments"]["linear"].front()["nose_radius"] = 0.004;
        VERIFY_MENTIONS(notesOf(system), "the nose_radius of cushion");
    }

    void anEarlyResolverHasItsParametersApart()
    {
        const Json resolver = parseAnyFile(samplePath("pooltool/resolver-0.4.0.yaml"));
        const Profile profile = profileOf(resolver);
        QCOMPARE(profile.models.at("linear_cushion"), (ModelChoice{"unrealistic", {{"restitution", true}}}));
        QCOMPARE(profile.models.at("circular_cushion"), (ModelChoice{"unrealistic", {{"restitution", false}}}));
        QCOMPARE(std::get<double>(profile.models.at("cue_strike").parameters.at("english_throttle")), 0.5);
        VERIFY_MENTIONS(notesOf(resolver), "here it scales the spin");
    }

    void yamlMergesAsItsSpecificationSays()
    {
        const Json json = parseYaml("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: +2}\nc: {<<: [*a, *b], x: 3}\n---\n");
        QCOMPARE(toLine(json["c"]), R"({"x":3.0,"y":1.0,"z":2.0})");
    }

    void yamlThatWouldBeMisreadIsRefused()
    {
        const auto refusal = [](const char *text) { return refusalOf(attempt([&] { return parseYaml(text); })); };
        VERIFY_MENTIONS(refusal("a:\n  b: 1\n  b: 2"),
                        R"("b" is given twice in one object, the second time on line 3)");
        VERIFY_MENTIONS(refusal("a: 1\nb: -2e400"), R"(line 2 has "-2e400")");
        VERIFY_MENTIONS(refusal("a: 1\n---\na: 2"), "more begins on line 2");
        VERIFY_MENTIONS(refusal("a: {<<: 3}"), "expected a map after <<");
        VERIFY_MENTIONS(refusal("# A comment\ra: 1\r"), "carriage return");
        VERIFY_MENTIONS(refusal("[a]: 1"), "as a key");
        VERIFY_MENTIONS(refusal(","), "limits"); // yaml-cpp finds empty documents in it without end
    }

    void messagePackThatWouldBeMisreadIsRefused()
    {
        VERIFY_MENTIONS(refusalOf(attempt([] { return parseMessagePack("\x82\xA1k\x01\xA1k\x02"); })), "given twice");
        VERIFY_MENTIONS(refusalOf(attempt([] { return parseMessagePack("\x80\x80"); })), "more begins at byte 1");
    }
};

BAIZE_TEST(TestPooltool)

} // namespace baize::test

#include "test_pooltool.moc"
