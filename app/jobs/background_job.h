#pragma once

#include "core/error.h"
#include "host/plugin_watch.h"
#include "worker.h"

#include <QObject>

#include <atomic>
#include <map>

namespace baize {

/// Runs work off its owner's thread. Starting another job cancels the one before and drops its result.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    BackgroundJob();
    ~BackgroundJob() override;

    /// `work(isCancelled)` must own all that it reads, and returns a Result. `done` gets that Result on the owner's
    /// thread, or gets the error if the work threw.
    template <class Work, class Done> void start(Work work, Done done) { start({}, std::move(work), std::move(done)); }

    /// Starts work that runs other people's plugins. Such work may never end, so it holds up only later work on the
    /// same plugins, and the destructor leaves it behind.
    template <class Work, class Done> void start(const UserPlugins &userPlugins, Work work, Done done)
    {
        run(userPlugins,
            [work = std::move(work), done = std::move(done)](const std::atomic<bool> &isCancelled) -> Finish {
                using Answer = decltype(work(isCancelled));
                try {
                    return [done, answer = work(isCancelled)] { done(answer); };
                } catch (...) {
                    return [done, error = errorFrom(std::current_exception())] { done(Answer(tl::unexpect, error)); };
                }
            });
    }

    void cancel();
    [[nodiscard]] bool isBusy() const { return m_current != nullptr; }

    /// Whether any job has left work behind. The process must then end without running destructors under it.
    [[nodiscard]] static bool hasLeftWorkBehind();

signals:
    /// The worker's thread emits this signal.
    void worked(QPrivateSignal);

private:
    using Finish = std::function<void()>;

    struct Run {
        std::atomic<bool> isCancelled = false;
        std::atomic<bool> isDone = false;
        Finish finish;
    };

    /// How a thread reaches the job, if it is still there.
    struct Owner {
        std::mutex mutex;
        BackgroundJob *job = nullptr;
    };

    void run(const UserPlugins &userPlugins, std::function<Finish(const std::atomic<bool> &)> work);
    void collect();

    std::shared_ptr<Run> m_current;
    std::shared_ptr<Owner> m_owner = std::make_shared<Owner>();
    std::map<PluginWatch::Files, std::unique_ptr<Worker>> m_workers;
};

} // namespace baize
