#include "worker.h"

namespace baize {

Worker::Worker()
{
    m_pool.setMaxThreadCount(1);
}

Worker::~Worker()
{
    wait();
}

void Worker::post(std::function<void()> task)
{
    const std::scoped_lock lock(m_mutex);
    m_tasks.push_back(std::move(task));
    m_pool.start([this] { runNext(); });
}

void Worker::clear()
{
    const std::scoped_lock lock(m_mutex);
    m_tasks.clear();
}

/// The pool has already ordered the threads. The last locks here and below say so again where TSan can see it, since
/// Qt is not built with that.
void Worker::wait()
{
    m_pool.waitForDone();
    const std::scoped_lock lock(m_mutex);
}

bool Worker::waitFor(std::chrono::milliseconds time)
{
    return m_pool.waitForDone(static_cast<int>(time.count()));
}

void Worker::runNext()
{
    std::unique_lock lock(m_mutex);
    if (m_tasks.empty())
        return;
    std::function<void()> task = std::move(m_tasks.front());
    m_tasks.pop_front();
    lock.unlock();
    task();
    task = nullptr;
    lock.lock();
}

} // namespace baize
