#include "background_job.h"

#include <utility>

namespace baize {

BackgroundJob::BackgroundJob()
{
    connect(this, &BackgroundJob::worked, this, &BackgroundJob::collect, Qt::QueuedConnection);
}

BackgroundJob::~BackgroundJob()
{
    cancel();
    m_worker.wait();
}

void BackgroundJob::run(std::function<Finish(const std::atomic<bool> &)> work)
{
    cancel();
    m_current = std::make_shared<Run>();
    m_worker.post([this, work = std::move(work), own = m_current] {
        own->finish = work(own->isCancelled);
        own->isDone = true;
        emit worked(QPrivateSignal());
    });
}

void BackgroundJob::collect()
{
    if (m_current && m_current->isDone)
        std::exchange(m_current, nullptr)->finish();
}

void BackgroundJob::cancel()
{
    if (m_current)
        std::exchange(m_current, nullptr)->isCancelled = true;
    m_worker.clear();
}

} // namespace baize
