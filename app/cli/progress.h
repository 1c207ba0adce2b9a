#pragma once

#include <chrono>
#include <mutex>
#include <string>

namespace baize::cli {

/// A progress bar on standard error. It shows only at a terminal, and only once work has gone on for half a second.
class Progress {
public:
    explicit Progress(std::string unit);
    Progress(const Progress &) = delete;
    Progress &operator=(const Progress &) = delete;
    ~Progress() { clear(); }

    /// `share` is negative when the total is not known. Any thread may call this.
    void show(std::size_t count, double share);

    /// Erases the bar. Call it before printing anything else.
    void clear();

private:
    using Clock = std::chrono::steady_clock;

    std::string m_unit;
    bool m_isAtTerminal;
    bool m_isDrawn = false;
    Clock::time_point m_start = Clock::now();
    Clock::time_point m_due = m_start + std::chrono::milliseconds(500);
    std::mutex m_mutex;
};

} // namespace baize::cli
