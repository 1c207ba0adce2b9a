#include "worker.h"

#include <atomic>
#include <utility>

namespace baize {
namespace {

/// The pool already orders the threads, but ThreadSanitizer cannot see the locks inside Qt. It can see this.
void handOver()
{
    static std::atomic<unsigned> count;
    ++count;
}

} // namespace

void Worker::post(std::function<void()> task)
{
    std::function<void()> run = [task = std::move(task)]() mutable {
        handOver();
        std::exchange(task, nullptr)();
        handOver();
    };
    handOver();
    m_pool.start(std::move(run));
}

void Worker::wait()
{
    m_pool.waitForDone();
    handOver();
}

} // namespace baize
