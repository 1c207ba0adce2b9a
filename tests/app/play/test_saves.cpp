#include "files/storage.h"
#include "play/saves.h"
#include "support/bout.h"

#include <QDir>
#include <QTemporaryDir>

#include <nlohmann/json.hpp>

namespace baize::test {

class TestSaves : public QObject {
    Q_OBJECT

private:
    Saves saves()
    {
        return {{m_home->filePath("config"), m_home->filePath("data")},
                [this](const QString &problem) { m_problems << problem; }};
    }

    static Session played(std::string_view game, int steps)
    {
        Random random(1);
        Session session = Session::match(Bout(game).setup);
        for (int step = 0; step < steps; ++step)
            session.push(randomStep(session, random));
        return session;
    }

    std::optional<QTemporaryDir> m_home;
    QStringList m_problems;

private slots:
    void init()
    {
        m_home.emplace();
        m_problems.clear();
    }

    void aMatchComesBackWholeWithItsReplaysAndUndoneSteps()
    {
        for (const Game *game : allGames()) {
            Session session = played(game->info().id, 12);
            session.undo();
            Saves writer = saves();
            writer.saveMatch(m_home->filePath("data/matches/one.json"), session.file());
            const auto saved = writer.loadUnfinishedMatch();
            QCOMPARE(m_problems, QStringList());
            QCOMPARE(toLine(toJson(saved.value().file)), toLine(toJson(session.file())));
            Session resumed(saved->file);
            resumed.redo();
            session.redo();
            QCOMPARE(resumed.rotations(12), session.rotations(12));
            QCOMPARE(resumed.file().steps[1].shot->outcome, session.file().steps[1].shot->outcome);
        }
    }

    void aFinishedMatchIsKeptButNotOffered()
    {
        Bout bout("9-ball", 1);
        bout.withOnly({"9"}).play({hit("9"), pot("9")});
        const QString path = saves().newMatchPath();
        saves().saveMatch(path, bout.file());
        QVERIFY(!saves().loadUnfinishedMatch() && QFile::exists(path));
    }

    void settingsComeBack()
    {
        const Settings settings{
            readProfileSet(Node(parseText(
                R"({"models": {"linear_cushion": {"id": "stronge_compliant", "omega_ratio": 1.6}}, "constants": {"roll_friction": 0.01}})"))),
            Quality::Medium,
            Aid::FullPaths,
            0.25,
            true,
            {"<b>\"é\"", "=1"}};
        saves().saveSettings(settings);
        QCOMPARE(saves().loadSettings(), settings);
    }

    void theSamplesOfVersionOneOpen()
    {
        const Settings settings = readSettings(Node(parseFile(samplePath("v1/settings.json"))));
        QVERIFY(settings.quality == Quality::Medium && settings.aid == Aid::FullPaths && settings.volume == 0.5);
        QCOMPARE(settings.physics.on(TableKind::Pool).constants.rollFriction, 0.012);
        QCOMPARE(settings.players[1], "Visitors");

        const MatchHistory match = readMatch(Node(parseFile(samplePath("v1/match.json"))));
        QCOMPARE(match.setup.game->info().id, "9-ball");
        QCOMPARE(match.steps.size(), 3U);
        QVERIFY(match.cursor == 1 && match.steps[1].call.declared && match.steps[1].shot->shot.strike);
        QCOMPARE(match.steps[1].standing.verdict.options.size(), 2U);
        QCOMPARE(toLine(toJson(match)), toLine(parseFile(samplePath("v1/match.json"))));
    }

    void aDamagedFileIsReportedAndSetAside()
    {
        const QString settings = m_home->filePath("config/settings.json");
        const QString match = m_home->filePath("data/matches/one.json");
        writeAll(settings, R"({"volume": 7})");
        writeAll(settings + ".damaged", "an earlier one");
        writeAll(match, readAll(samplePath("v1/match.json")).left(500));
        QCOMPARE(saves().loadSettings(), Settings());
        QVERIFY(!saves().loadUnfinishedMatch());
        saves().saveSettings({});

        QCOMPARE(m_problems.size(), 2);
        for (const char *part : {"settings.json", "volume", "7", "kept as settings.json.damaged-2"})
            VERIFY_MENTIONS(m_problems[0].toStdString(), part);
        QCOMPARE(readAll(settings + ".damaged"), "an earlier one");
        QCOMPARE(readAll(settings + ".damaged-2"), R"({"volume": 7})");
        QCOMPARE(readAll(match + ".damaged").size(), 500);
    }

    void aFailedWriteIsReported()
    {
        writeAll(m_home->filePath("data"), "a file where the folder should be");
        saves().saveMatch(saves().newMatchPath(), Bout("8-ball").file());
        VERIFY_MENTIONS(m_problems.join(' ').toStdString(), "could not be written");
    }

    void aLayoutStaysInItsFolderAndReplacesNoOther()
    {
        const ShotSetup file{Bout("9-ball").rack().layout, {}, preset("realistic"), "../../Mine"};
        const QString first = saves().saveLayout(file).value();
        QVERIFY(saves().saveLayout(file).value() != first);
        QCOMPARE(QDir(saves().layoutFolder()).entryList(QDir::Files).size(), 2);
        QCOMPARE(readShot(Node(parseFile(first)), defaultProfiles()).layout.balls, file.layout.balls);
    }

    void aMutatedMatchIsRefusedOrCanBePlayedOn()
    {
        const std::string text = readAll(samplePath("v1/match.json")).toStdString();
        Random random(5);
        int refused = 0;
        for (int count = 0; count < 600; ++count) {
            const auto match = attempt([&] { return readMatch(Node(parseText(mutated(text, random)))); });
            refused += match ? 0 : 1;
            if (!match)
                continue;
            Session session(*match);
            for (int step = 0; step < 2 && !session.standing().isOver(); ++step)
                session.push(randomStep(session, random));
        }
        QVERIFY(refused > 300 && refused < 600);
    }

    void aNewStepDropsWhatWasUndone()
    {
        Session session = played("snooker", 3);
        session.undo();
        session.undo();
        QVERIFY(session.canRedo());
        Random random(2);
        session.push(randomStep(session, random));
        QVERIFY(!session.canRedo() && session.file().steps.size() == 3);
    }
};

BAIZE_TEST(TestSaves)

} // namespace baize::test

#include "test_saves.moc"
