#pragma once

#include <QThreadPool>

#include <deque>
#include <functional>
#include <mutex>

namespace baize {

/// Runs tasks in order on another thread. Destruction waits for them.
class Worker {
public:
    Worker();
    ~Worker();

    /// A task must not throw.
    void post(std::function<void()> task);

    /// Drops the tasks that have not begun.
    void clear();
    void wait();
    /// Returns whether they were all done in that time.
    [[nodiscard]] bool waitFor(std::chrono::milliseconds time);

private:
    void runNext();

    // ThreadSanitizer cannot see the locks inside Qt, so the tasks change hands under one that it can.
    std::mutex m_mutex;
    std::deque<std::function<void()>> m_tasks;
    QThreadPool m_pool;
};

} // namespace baize
