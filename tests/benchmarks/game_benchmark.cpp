// Measures the game as a player meets it: low quality, 1280 × 720. Prints one line of JSON.

#include "support/player.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QProcess>
#include <QTimer>

#include <sys/resource.h>

namespace baize::test {
namespace {

rusage usage()
{
    rusage now{};
    getrusage(RUSAGE_SELF, &now);
    return now;
}

double cpuSeconds()
{
    const auto seconds = [](const timeval &time) { return double(time.tv_sec) + 1e-6 * double(time.tv_usec); };
    return seconds(usage().ru_utime) + seconds(usage().ru_stime);
}

/// Unlike QTest::qWait, this sleeps until there is something to do.
void idleFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// From starting a process until it has drawn its first frame.
double secondsToStart()
{
    QElapsedTimer clock;
    clock.start();
    QProcess process;
    process.start(QCoreApplication::applicationFilePath(), {"--first-frame"});
    process.waitForReadyRead();
    const double seconds = 1e-3 * double(clock.elapsed());
    process.waitForFinished();
    return seconds;
}

void measure()
{
    constexpr int seconds = 3;
    secondsToStart(); // fills the shader and disk caches
    const double start = secondsToStart();

    Player player;
    player.picture();
    idleFor(1000);
    const double before = cpuSeconds();
    idleFor(1000 * seconds);
    const double idle = (cpuSeconds() - before) / seconds;

    std::atomic<int> frames = 0;
    player.press(Qt::Key_Space);
    player.awaitShot();
    const auto counting = QObject::connect(player.window(), &QQuickWindow::frameSwapped, [&] { ++frames; });
    idleFor(1000 * seconds);
    QObject::disconnect(counting);
    fmt::print(R"({{"break_fps": {:.1f}, "idle_cpu_percent": {:.2f}, "warm_start_s": {:.2f}, "peak_memory_mb": {}}})"
               "\n",
               double(frames) / seconds, 100 * idle, start, usage().ru_maxrss / 1024);
}

} // namespace
} // namespace baize::test

int main(int argc, char **argv)
{
    const QGuiApplication application(argc, argv);
    if (QCoreApplication::arguments().contains("--first-frame")) {
        const baize::test::Player player;
        fmt::print("{}\n", player.window()->grabWindow().width());
        return std::fflush(stdout);
    }
    baize::test::measure();
}
