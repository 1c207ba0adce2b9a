// Measures what the length of a match costs the real game. Each figure comes from a process of its own.

#include "files/long_match.h"
#include "support/bout.h"
#include "support/player.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QGuiApplication>
#include <QProcess>

#include <sys/resource.h>

namespace baize::test {
namespace {

long peakMegabytes()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss / 1024;
}

double millisecondsOf(const std::function<void()> &work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return 1e-6 * double(clock.nsecsElapsed());
}

Library libraryIn(const QString &home)
{
    return {home + "/data/baize", [](const Message &problem) { fmt::print(stderr, "{}\n", inWords(problem)); }};
}

/// Wild strokes at snooker, which has the most balls and so the largest replays.
void makeMatch(const QString &home, std::size_t shots)
{
    constexpr std::size_t batch = 50;

    Library library = libraryIn(home);
    MatchController match(library.keep(Bout("snooker", 1'000'000).file()), usualPhysics());
    const auto history = [&] { return match.snapshot()->history; };
    for (Random random(1); history().step().shotCount < shots || !history().standing().awaitsShot();) {
        playRandomly(match, random);
        if (history().size() % batch == 0) {
            library.save(history());
            library.waitForWrites();
        }
    }
    library.save(history());
}

void playOn(const QString &home)
{
    constexpr std::size_t shots = 21;

    std::optional<Player> player;
    const double start = millisecondsOf([&] {
        player.emplace(home).run("resume");
        player->window()->grabWindow();
    });
    const std::size_t played = player->history().step().shotCount;
    std::vector<double> saves;
    while (saves.size() < shots) {
        while (!player->history().standing().awaitsShot())
            player->run("option/0");
        player->run("shoot");
        player->awaitShot();
        saves.push_back(millisecondsOf([&] { player->app.library.waitForWrites(); }));
        player->run("skip");
    }
    player->run("inspect");
    player->picture();
    std::ranges::sort(saves);
    fmt::print("{} shots: start and resume {:.0f} ms, save {:.1f} ms, memory {} MB, library {:.1f} MB\n", played, start,
               saves[shots / 2], peakMegabytes(), 1e-6 * double(QFileInfo(home + "/data/baize/library.sqlite").size()));
}

void exportAndTakeIn(const QString &home)
{
    Library library = libraryIn(home);
    const QString file = home + "/match.json";
    const double out
        = millisecondsOf([&] { valueOf(saveMatch(file, valueOf(library.open(library.matches()[0].id)))); });
    const double in = millisecondsOf([&] { std::ignore = valueOf(library.takeIn(file, false)); });
    fmt::print("    as a file of {:.1f} MB: export {:.2f} s, take in {:.2f} s, memory {} MB\n",
               1e-6 * double(QFileInfo(file).size()), 1e-3 * out, 1e-3 * in, peakMegabytes());
}

} // namespace
} // namespace baize::test

int main(int argc, char **argv)
{
    using namespace baize::test;

    const QGuiApplication application(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.size() == 3) {
        if (arguments[1] == u"play")
            playOn(arguments[2]);
        else if (arguments[1] == u"export")
            exportAndTakeIn(arguments[2]);
        else
            makeMatch(arguments[2], arguments[1].toUInt());
        return 0;
    }
    for (const char *shots : {"10", "10000"}) {
        const QTemporaryDir home;
        for (const char *task : {shots, "play", "play", "play", "export"}) {
            if (QProcess::execute(QCoreApplication::applicationFilePath(), {task, home.path()}) != 0)
                return 1;
        }
    }
}
