#pragma once

#include <QThreadPool>

#include <chrono>
#include <functional>

namespace baize {

/// Runs tasks in order on another thread. Destruction waits for them.
class Worker {
public:
    Worker() { m_pool.setMaxThreadCount(1); }
    ~Worker() { wait(); }

    /// A task must not throw.
    void post(std::function<void()> task);

    /// Drops the tasks that have not begun.
    void clear() { m_pool.clear(); }
    void wait();
    /// Waits for the tasks, and returns whether they were all done in that time.
    [[nodiscard]] bool waitFor(std::chrono::milliseconds time)
    {
        return m_pool.waitForDone(static_cast<int>(time.count()));
    }

private:
    QThreadPool m_pool;
};

} // namespace baize
