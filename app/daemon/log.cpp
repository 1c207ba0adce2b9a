#include "log.h"

#include <QDateTime>

#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <mutex>

namespace baize::server {

void logLine(const std::string &event)
{
    static std::mutex mutex;
    static std::size_t dropped = 0;

    const std::scoped_lock lock(mutex);
    const std::string time = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs).toStdString();
    const std::string lines = (dropped > 0 ? fmt::format("{} log_dropped lines={}\n", time, dropped) : std::string())
                              + fmt::format("{} {}\n", time, event);
    pollfd output{STDERR_FILENO, POLLOUT, 0};
    const bool isWritten = poll(&output, 1, 0) == 1 && write(STDERR_FILENO, lines.data(), lines.size()) > 0;
    dropped = isWritten ? 0 : dropped + 1;
}

} // namespace baize::server
