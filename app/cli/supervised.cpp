#include "supervised.h"

#include "context.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QProcess>

#include <fmt/format.h>

#include <cstring>

namespace baize::cli {
namespace {

/// The second copy writes these control characters among its messages on standard error.
enum class Stage : char { Starting, Trial, Finished };

} // namespace

void workAndExit(const std::function<int(const TrialBegins &)> &work)
{
    const auto tell = [](Stage stage) { std::fputc(static_cast<char>(stage), stderr); };
    const auto result = attempt([&] { return work([&] { tell(Stage::Trial); }); });
    const int status = result ? *result : complain(result.error());
    const bool isWritten = std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
    tell(Stage::Finished);
    std::_Exit(isWritten ? status : complain("the output could not be written"));
}

int supervise(std::string_view plugin, std::chrono::seconds patience, const QStringList &arguments)
{
    QProcess child;
    child.setProcessChannelMode(QProcess::ForwardedOutputChannel);
    child.setReadChannel(QProcess::StandardError);
    child.start(QCoreApplication::applicationFilePath(), arguments);
    if (!child.waitForStarted())
        return complain("no process could be started for the check: " + child.errorString().toStdString());

    Stage stage = Stage::Starting;
    QDeadlineTimer deadline(patience);
    while (child.state() == QProcess::Running && !deadline.hasExpired()) {
        // A copy that is ending closes its pipe first, and there is then nothing to wait for but its end.
        if (!child.waitForReadyRead(static_cast<int>(deadline.remainingTime())))
            child.waitForFinished(static_cast<int>(deadline.remainingTime()));
        for (const char letter : child.readAll()) {
            if (const Stage told{letter}; told == Stage::Trial || told == Stage::Finished) {
                stage = told;
                deadline.setRemainingTime(patience);
            } else {
                std::fputc(letter, stderr);
            }
        }
    }

    std::string fault = "ended the program";
    if (child.state() == QProcess::Running) {
        child.kill();
        child.waitForFinished();
        fault = fmt::format("gave no answer within {} s", patience.count());
    } else if (child.exitStatus() == QProcess::CrashExit) {
        fault = fmt::format("crashed ({})", strsignal(child.exitCode())); // NOLINT(concurrency-mt-unsafe): one thread
    } else if (stage == Stage::Finished) {
        return child.exitCode();
    }
    return complain(fmt::format("{} {} {}", plugin, fault, stage == Stage::Starting ? "as it started" : "in a trial"));
}

} // namespace baize::cli
