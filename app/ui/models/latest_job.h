#pragma once

#include <QThreadPool>

#include <atomic>

namespace baize::ui {

/// Runs work off the UI thread. Starting another job cancels the one before and drops its result.
class LatestJob {
public:
    /// What the work hands back, to be run on the UI thread.
    using Finish = std::function<void()>;
    using Work = std::function<Finish(const std::atomic<bool> &isCancelled)>;

    LatestJob() { m_pool.setMaxThreadCount(1); }
    ~LatestJob() { cancel(); }

    void start(Work work)
    {
        cancel();
        m_isCancelled = std::make_shared<std::atomic<bool>>(false);
        m_pool.start([this, work = std::move(work), isCancelled = m_isCancelled] {
            QMetaObject::invokeMethod(&m_context, [this, isCancelled, finish = work(*isCancelled)] {
                if (*isCancelled)
                    return;
                m_isCancelled.reset();
                finish();
            });
        });
    }

    void cancel()
    {
        if (m_isCancelled)
            *std::exchange(m_isCancelled, nullptr) = true;
        m_pool.clear();
    }

    [[nodiscard]] bool isBusy() const { return m_isCancelled != nullptr; }

private:
    std::shared_ptr<std::atomic<bool>> m_isCancelled;
    QObject m_context;
    QThreadPool m_pool; ///< last, so that it waits for the work before the rest is destroyed
};

} // namespace baize::ui
