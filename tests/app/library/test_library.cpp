#include "files/formats/match_file.h"
#include "files/formats/match_stream.h"
#include "files/io/storage.h"
#include "library/database.h"
#include "library/library.h"
#include "support/bout.h"
#include "support/full_disk.h"

#include <QDir>
#include <QTemporaryDir>

#include <nlohmann/json.hpp>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace baize::test {

class TestLibrary : public QObject {
    Q_OBJECT

private:
    /// A match on the table of one window, saved after each step as the game saves it.
    struct Sitting {
        Sitting(Library &owner, const MatchHistory &history)
            : library(owner)
            , match(history, usualPhysics())
        {
        }

        void play(int steps)
        {
            for (int step = 0; step < steps; ++step) {
                playRandomly(match, random);
                save();
            }
        }

        void save()
        {
            library.save(history());
            library.waitForWrites();
        }

        [[nodiscard]] const MatchHistory &history() const { return match.snapshot()->history; }
        [[nodiscard]] QString id() const { return Library::idOf(history()); }

        Library &library;
        MatchController match;
        Random random{1};
    };

    Library window()
    {
        return {m_home->path(), [this](const Message &problem) {
                    const std::scoped_lock lock(m_mutex);
                    m_problems << QString::fromStdString(inWords(problem));
                }};
    }

    [[nodiscard]] QString file() const { return m_home->filePath("library.sqlite"); }
    [[nodiscard]] std::string problems() const { return m_problems.join(' ').toStdString(); }
    static MatchHistory fresh(std::string_view game = "snooker") { return Bout(game, 1000).file(); }
    /// Less the id, which only a library gives.
    static Json playOf(const MatchHistory &history)
    {
        Json json = toJson(history);
        json.erase("id");
        return json;
    }
    static std::string textOf(const MatchHistory &history) { return toLine(playOf(history)); }

    /// A rack is stored flat, so a shot played after reopening does not know how deep the potted balls had sunk.
    static Json withoutDepths(Json json)
    {
        if (json.is_object() && json.contains("position") && json.value("motion", "") == "pocketed")
            json["position"].erase(2);
        if (json.is_structured()) {
            for (Json &part : json)
                part = withoutDepths(std::move(part));
        }
        return json;
    }

    /// Its id, and the match as text.
    std::pair<QString, std::string> saved(int steps, std::string_view game = "snooker")
    {
        Library library = window();
        Sitting sitting(library, library.keep(fresh(game)));
        sitting.play(steps);
        return {sitting.id(), textOf(sitting.history())};
    }

    /// Tells the other end how many steps are safe, after each.
    [[noreturn]] void playUntilKilled(const QString &id, int channel)
    {
        std::ignore = attempt([&] {
            Library library = window();
            Sitting sitting(library, valueOf(library.open(id)));
            for (std::size_t size = sitting.history().size(); write(channel, &size, sizeof size) > 0;
                 size = sitting.history().size())
                sitting.play(1);
        });
        std::_Exit(1);
    }

    std::optional<QTemporaryDir> m_home;
    std::mutex m_mutex;
    QStringList m_problems;

private slots:
    void init()
    {
        m_home.emplace();
        m_problems.clear();
    }

    /// The same actions go to a match that is all in memory, and to one that is saved, closed and opened again.
    void aSavedMatchIsTheMatchThatWasPlayed()
    {
        for (const Game *game : twoPlayerGames()) {
            MatchController inMemory(fresh(game->info().id), usualPhysics());
            std::optional<Library> library;
            library.emplace(m_home->path(), [](const Message &problem) { QFAIL(inWords(problem).c_str()); });
            std::optional<Sitting> sitting(std::in_place, *library, library->keep(fresh(game->info().id)));
            Random dice(3);
            for (int turn = 0; turn < 40; ++turn) {
                const std::size_t roll = dice.below(10);
                const std::uint64_t seed = dice.nextSeed();
                for (MatchController *match : {&inMemory, &sitting->match}) {
                    Random random(seed);
                    for (std::size_t count = random.below(5) + 1; count > 0; --count) {
                        if (roll < 6)
                            playRandomly(*match, random);
                        else
                            std::ignore = match->act(Seat::both(), roll < 8 ? Action(action::Undo()) : action::Redo());
                    }
                }
                library->save(sitting->history());
                if (const QString id = sitting->id(); dice.chance(0.3)) {
                    sitting.reset();
                    library->waitForWrites();
                    sitting.emplace(*library, valueOf(library->open(id)));
                }
            }
            QVERIFY(withoutDepths(playOf(sitting->history())) == withoutDepths(toJson(inMemory.snapshot()->history)));
            QCOMPARE(sitting->history().step().shotCount, inMemory.snapshot()->history.step().shotCount);
        }
    }

    void onlyTheStepsNearTheCursorStayInMemory()
    {
        Library library = window();
        Sitting sitting(library, library.keep(fresh()));
        std::vector<std::weak_ptr<const MatchStep>> steps;
        for (int count = 0; count < 30; ++count) {
            sitting.play(1);
            steps.push_back(sitting.history().at(sitting.history().cursor()));
        }
        QCOMPARE(std::ranges::count_if(steps, [](const auto &step) { return !step.expired(); }), 3);
    }

    void savingAShotLeavesTheEarlierRowsAlone()
    {
        Library library = window();
        Sitting sitting(library, library.keep(fresh()));
        sitting.play(20);
        const auto newestRow = [&] { return Database(file()).value("SELECT max(rowid) FROM steps").toInt(); };
        const int before = newestRow();
        sitting.play(1);
        QVERIFY(newestRow() - before <= 2); // the shot, and the step before it if its ball was placed
    }

    void aNewMatchHidesNoOtherAndAFinishedOneIsNotOffered()
    {
        const QString first = saved(2).first;
        Library library = window();
        Bout won("9-ball", 1);
        won.withOnly({"9"}).play({hit("9"), pot("9")});
        library.save(library.keep(won.file()));
        library.waitForWrites();

        const auto matches = library.matches();
        QCOMPARE(matches.size(), 2U);
        QCOMPARE(std::ranges::count(matches, true, &MatchSummary::isOver), 1);
        QCOMPARE(library.unfinished().value().id, first);
        QVERIFY(library.remove(first));
        QVERIFY(!library.unfinished());
        QCOMPARE_EQ(library.matches().size(), 1);
        QCOMPARE(Database(file()).value("SELECT count(*) FROM steps").toInt(), 1);
    }

    void twoWindowsLoseNothingAndShareNoMatch()
    {
        std::array<std::pair<QString, std::string>, 2> played;
        {
            Library left = window();
            Library right = window();
            Sitting one(left, left.keep(fresh()));
            Sitting other(right, right.keep(fresh("8-ball")));
            for (int turn = 0; turn < 10; ++turn) {
                for (Sitting *sitting : {&one, &other}) {
                    playRandomly(sitting->match, sitting->random);
                    sitting->library.save(sitting->history());
                }
            }
            left.waitForWrites();
            VERIFY_MENTIONS(refusalOf(right.open(one.id())), "open in another window");
            VERIFY_MENTIONS(refusalOf(right.remove(one.id())), "open in another window");
            QVERIFY(!right.unfinished(other.id()));
            played = {{{one.id(), textOf(one.history())}, {other.id(), textOf(other.history())}}};
        }
        Library later = window();
        for (const auto &[id, text] : played)
            QCOMPARE(textOf(valueOf(later.open(id))), text);
        QCOMPARE(problems(), "");
    }

    void aLockThatNoProcessHoldsKeepsNoMatchShut()
    {
        const QString id = saved(1).first;
        Library library = window();
        QString lock;
        {
            const MatchHistory open = valueOf(library.open(id));
            lock = QDir(m_home->filePath("open-matches")).entryInfoList(QDir::Files).at(0).filePath();
        }
        for (const QByteArray &left :
             {QByteArray(), QByteArray("1\nbaize\nanother-computer\nits-machine-id\nits-boot-id\n")}) {
            writeAll(lock, left);
            QVERIFY(library.unfinished());
            writeAll(lock, left);
            QCOMPARE(refusalOf(library.open(id)), "");
        }
    }

    void aKillAtAnyMomentLosesAtMostTheShotInFlight()
    {
        const QString id = saved(1).first;
        Random random(7);
        for (int round = 0; round < 12; ++round) {
            std::array<int, 2> ends{};
            QCOMPARE(pipe(ends.data()), 0);
            const pid_t child = fork();
            QCOMPARE_GE(child, 0); // a signal to -1 goes to every process
            if (child == 0)
                playUntilKilled(id, ends[1]);
            close(ends[1]);
            std::size_t size = 0;
            QVERIFY(read(ends[0], &size, sizeof size) > 0);
            QThread::usleep(static_cast<unsigned long>(random.between(0, 30'000)));
            kill(child, SIGKILL);
            waitpid(child, nullptr, 0);
            while (read(ends[0], &size, sizeof size) > 0) {}
            close(ends[0]);

            Library library = window();
            const MatchHistory found = valueOf(library.open(id));
            QVERIFY(found.size() == size || found.size() == size + 1);
            QCOMPARE(readMatch(Node(toJson(found))).size(), found.size());
            QCOMPARE(problems(), "");
        }
    }

    void aFullDiskIsReportedAndTheShotsAreWrittenOnceThereIsRoom()
    {
        Library library = window();
        Sitting sitting(library, library.keep(fresh()));
        sitting.play(3);
        const QByteArray before = readAll(file());
        {
            const FullDisk full;
            sitting.play(8);
        }
        QCOMPARE(m_problems.size(), 1);
        VERIFY_MENTIONS(problems(), "could not be written");
        QCOMPARE(readAll(file()), before);
        QCOMPARE(library.matches().at(0).size, 12U);

        sitting.play(1);
        const auto [id, text] = std::pair(sitting.id(), textOf(sitting.history()));
        sitting.match.begin(fresh(), usualPhysics());
        QCOMPARE(textOf(valueOf(window().open(id))), text);
    }

    void theFirstReleasesFilesAreTakenInOnceWholeAndLeftInPlace()
    {
        const QByteArray sample = readAll(samplePath("v1/match.json"));
        writeAll(m_home->filePath("matches/good.json"), sample);
        writeAll(m_home->filePath("matches/cut.json"), sample.left(500));
        const QByteArray newer
            = QByteArray(sample).replace(R"("baize-match","version":1)", R"("baize-match","version":7)");
        writeAll(m_home->filePath("matches/newer.json"), newer);

        Library library = window();
        QCOMPARE(library.takeInOldSaves(false), 1);
        const QString id = library.matches().at(0).id;
        QCOMPARE(textOf(valueOf(library.open(id))), textOf(loadMatch(samplePath("v1/match.json"))));
        QCOMPARE(QDir(m_home->filePath("matches")).entryList(QDir::Files),
                 QStringList({"cut.json.damaged", "good.json", "newer.json"}));
        QCOMPARE(readAll(m_home->filePath("matches/good.json")), sample);
        QCOMPARE(readAll(m_home->filePath("matches/newer.json")), newer);
        VERIFY_MENTIONS(problems(), "kept as cut.json.damaged");
        VERIFY_MENTIONS(problems(), "a newer Baize wrote this. It was left as it is");

        QCOMPARE(library.takeInOldSaves(false), 0);
        QVERIFY(library.remove(id));
        QCOMPARE(library.takeInOldSaves(false), 0);
        QVERIFY(library.matches().empty());
    }

    void aLongFileGoesInAndOutOneStepAtATime()
    {
        MatchController match(fresh(), usualPhysics());
        for (Random random(4); match.snapshot()->history.size() < 220;)
            playRandomly(match, random);
        const QString path = m_home->filePath("long.json");
        QVERIFY(saveMatch(path, match.snapshot()->history));
        QVERIFY(isLongMatch(path));
        const QByteArray bytes = readAll(path);
        QCOMPARE(bytes.toStdString(), textOf(match.snapshot()->history) + "\n");

        Library library = window();
        const MatchHistory copy = valueOf(library.open(valueOf(library.takeIn(path, false))));
        QCOMPARE(copy.step().shotCount, match.snapshot()->history.step().shotCount);
        QVERIFY(saveMatch(m_home->filePath("again.json"), copy));
        QVERIFY(readAll(m_home->filePath("again.json"))
                    .replace("\"id\":\"" + QByteArray::fromStdString(copy.id) + "\",", "")
                == bytes);
        QCOMPARE(valueOf(library.takeIn(path, false)), Library::idOf(copy));
        QCOMPARE(valueOf(library.takeIn(m_home->filePath("again.json"), false)), Library::idOf(copy));

        // A fault far into the file leaves nothing of it behind.
        const qsizetype late = bytes.indexOf(R"("foul":)", bytes.size() * 3 / 4);
        writeAll(path, QByteArray(bytes).replace(late, 6, R"("fowl")"));
        VERIFY_MENTIONS(refusalOf(library.takeIn(path, false)), "has the unknown key \"fowl\"");
        writeAll(path, bytes.chopped(100));
        VERIFY_MENTIONS(refusalOf(library.takeIn(path, false)), "not valid JSON");
        QCOMPARE(Database(file()).value("SELECT count(*) FROM steps").toInt(), 220);
    }

    void theSampleOfVersionOneOpens()
    {
        writeAll(file(), readAll(samplePath("v1/library.sqlite")));
        Library library = window();
        QCOMPARE(textOf(valueOf(library.open(library.matches().at(0).id))),
                 textOf(loadMatch(samplePath("v1/match-with-codes.json"))));
    }

    void aNewerLibraryIsLeftAlone()
    {
        saved(2);
        Database(file()).run("PRAGMA user_version = 2");
        const QByteArray before = readAll(file());
        {
            Library library = window();
            QVERIFY(library.matches().empty());
            Sitting sitting(library, library.keep(fresh()));
            sitting.play(6);
            QVERIFY(saveMatch(m_home->filePath("out.json"), valueOf(library.open(library.matches().at(0).id))));
        }
        VERIFY_MENTIONS(problems(), "a newer Baize wrote this");
        QCOMPARE(readAll(file()), before);
        QCOMPARE(loadMatch(m_home->filePath("out.json")).size(), 7U);
    }

    void aDamagedStepHasAStandInAndTheRestOpens()
    {
        const auto [id, text] = saved(12);
        Database(file()).run("UPDATE steps SET body = substr(body, 1, 99) WHERE number = 5");
        Library library = window();
        const Json found = toJson(valueOf(library.open(id)));
        const Json whole = parseText(text);
        for (std::size_t step = 0; step <= 12; ++step)
            QCOMPARE(toLine(found["steps"][step]["rack"]), toLine(whole["steps"][step == 5 ? 4 : step]["rack"]));
        VERIFY_MENTIONS(problems(), "Part of this match is damaged");
    }

    /// Any one page is overwritten, or the file is cut short there.
    void aDamagedFileIsSetAsideAndWhatCanBeReadIsKept()
    {
        constexpr qsizetype page = 4096;
        constexpr qsizetype firstOfSteps = 7 * page; // after the schema, and the three tables' and indexes' roots
        const auto matches = std::array{saved(6), saved(6, "9-ball"), saved(6, "8-ball")};
        const QByteArray sound = readAll(file());
        Random random(6);
        for (qsizetype at = 0; at < sound.size(); at += page * qsizetype(at < firstOfSteps ? 1 : 1 + random.below(6))) {
            for (const bool isCut : {false, true}) {
                init();
                const QByteArray bytes
                    = isCut ? sound.first(at + 99) : QByteArray(sound).replace(at, page, QByteArray(page, 'x'));
                writeAll(file(), bytes);
                Library library = window();
                int whole = 0;
                for (const auto &[id, text] : matches)
                    whole += library.open(id).map(textOf) == text ? 1 : 0;
                QVERIFY(whole == 3 || !m_problems.isEmpty());
                QVERIFY2(isCut || at < firstOfSteps || whole >= 1, qPrintable(QString::number(at / page)));
                QVERIFY(readAll(file()) == bytes || readAll(file() + ".damaged") == bytes);

                const auto [id, text] = saved(2);
                QCOMPARE(textOf(valueOf(library.open(id))), text);
            }
        }
    }
};

BAIZE_TEST(TestLibrary)

} // namespace baize::test

#include "test_library.moc"
