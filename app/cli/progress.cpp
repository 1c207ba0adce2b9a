#include "progress.h"

#include <fmt/format.h>
#include <unistd.h>

namespace baize::cli {

Progress::Progress(std::string unit)
    : m_unit(std::move(unit))
    , m_isAtTerminal(isatty(STDERR_FILENO) != 0)
{
}

void Progress::show(std::size_t count, double share)
{
    constexpr int width = 30;
    const std::scoped_lock lock(m_mutex);
    const Clock::time_point now = Clock::now();
    if (!m_isAtTerminal || now < m_due)
        return;
    m_due = now + std::chrono::milliseconds(100);
    m_isDrawn = true;
    const double seconds = std::chrono::duration<double>(now - m_start).count();
    if (share <= 0) {
        fmt::print(stderr, "\r\033[K{} {} in {:.0f} s", count, m_unit, seconds);
        return;
    }
    const std::string bar(static_cast<std::size_t>(width * std::min(share, 1.0)), '#');
    fmt::print(stderr, "\r\033[K[{:-<{}}] {:3.0f}%  {} {}, {:.0f} s left", bar, width, 100 * share, count, m_unit,
               seconds * (1 / share - 1));
}

void Progress::clear()
{
    const std::scoped_lock lock(m_mutex);
    if (m_isDrawn)
        std::fputs("\r\033[K", stderr);
    m_isDrawn = false;
}

} // namespace baize::cli
