#include "background_job.h"

#include <utility>

namespace baize {
namespace {

/// Never destroyed, since that would wait for them.
auto &workersLeftBehind()
{
    static auto *workers = new std::multimap<PluginWatch::Files, std::unique_ptr<Worker>>();
    return *workers;
}

} // namespace

BackgroundJob::BackgroundJob()
{
    m_owner->job = this;
    connect(this, &BackgroundJob::worked, this, &BackgroundJob::collect, Qt::QueuedConnection);
}

BackgroundJob::~BackgroundJob()
{
    constexpr std::chrono::milliseconds patience(1000); // sound work notices within one event that it is cancelled

    cancel();
    for (auto &[userPlugins, worker] : m_workers) {
        const bool isKnownToHang = workersLeftBehind().contains(userPlugins);
        if (userPlugins.empty())
            worker->wait();
        else if (!worker->waitFor(isKnownToHang ? std::chrono::milliseconds::zero() : patience))
            workersLeftBehind().emplace(userPlugins, std::move(worker));
    }
    const std::scoped_lock lock(m_owner->mutex);
    m_owner->job = nullptr;
}

bool BackgroundJob::hasLeftWorkBehind()
{
    return !workersLeftBehind().empty();
}

void BackgroundJob::run(const UserPlugins &userPlugins, std::function<Finish(const std::atomic<bool> &)> work)
{
    cancel();
    m_current = std::make_shared<Run>();
    auto &worker = m_workers[userPlugins.files];
    if (!worker)
        worker = std::make_unique<Worker>();
    worker->post([userPlugins, owner = m_owner, work = std::move(work), own = m_current] {
        auto marker = userPlugins.mark();
        own->finish = work(own->isCancelled);
        marker.reset();
        own->isDone = true;
        if (const std::scoped_lock lock(owner->mutex); owner->job)
            emit owner->job->worked(QPrivateSignal());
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
    for (const auto &[userPlugins, worker] : m_workers)
        worker->clear();
}

} // namespace baize
