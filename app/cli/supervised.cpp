#include "supervised.h"

#include "context.h"

#include <fmt/format.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

namespace baize::cli {
namespace {

enum class Stage : char { Starting, Trial, Finished };

[[noreturn]] void workAndExit(int channel, const std::function<int(const TrialBegins &)> &work)
{
    const auto tell = [channel](Stage stage) { std::ignore = write(channel, &stage, 1); };
    const auto result = attempt([&] { return work([&] { tell(Stage::Trial); }); });
    const int status = result ? *result : complain(result.error());
    const bool isWritten = std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
    tell(Stage::Finished);
    std::_Exit(isWritten ? status : complain("the output could not be written"));
}

/// Follows the stages until the last, or until the other end is gone. False if it fell silent instead.
bool follow(int channel, std::chrono::milliseconds patience, Stage &stage)
{
    pollfd wanted{channel, POLLIN, 0};
    while (stage != Stage::Finished) {
        if (poll(&wanted, 1, static_cast<int>(patience.count())) == 0)
            return false;
        if (read(channel, &stage, 1) != 1)
            break;
    }
    return true;
}

} // namespace

int runSupervised(std::string_view plugin, std::chrono::seconds patience,
                  const std::function<int(const TrialBegins &)> &work)
{
    std::array<int, 2> ends{};
    const pid_t child = pipe(ends.data()) == 0 ? fork() : -1;
    if (child < 0)
        throw std::system_error(errno, std::generic_category(), "no process could be started for the check");
    close(ends[child == 0 ? 0 : 1]);
    if (child == 0)
        workAndExit(ends[1], work);

    Stage stage = Stage::Starting;
    const bool hasAnswered = follow(ends[0], patience, stage);
    if (!hasAnswered)
        kill(child, SIGKILL);
    int status = 0;
    waitpid(child, &status, 0);
    close(ends[0]);
    if (stage == Stage::Finished && WIFEXITED(status))
        return WEXITSTATUS(status);

    std::string fault = "ended the program";
    if (!hasAnswered)
        fault = fmt::format("gave no answer within {} s", patience.count());
    else if (WIFSIGNALED(status))
        fault = fmt::format("crashed ({})", strsignal(WTERMSIG(status))); // NOLINT(concurrency-mt-unsafe): one thread
    return complain(fmt::format("{} {} {}", plugin, fault, stage == Stage::Starting ? "as it started" : "in a trial"));
}

} // namespace baize::cli
