#pragma once

#include "core/error.h"
#include "worker.h"

#include <QObject>

#include <atomic>

namespace baize {

/// Runs work off its owner's thread. Starting another job cancels the one before and drops its result.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    BackgroundJob();
    ~BackgroundJob() override;

    /// `work(isCancelled)` must own all that it reads, and returns a Result. `done` gets that on the owner's thread;
    /// or if the work threw, the error.
    template <class Work, class Done> void start(Work work, Done done)
    {
        run([work = std::move(work), done = std::move(done)](const std::atomic<bool> &isCancelled) -> Finish {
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

signals:
    /// From the other thread.
    void worked(QPrivateSignal);

private:
    using Finish = std::function<void()>;

    struct Run {
        std::atomic<bool> isCancelled = false;
        std::atomic<bool> isDone = false;
        Finish finish;
    };

    void run(std::function<Finish(const std::atomic<bool> &)> work);
    void collect();

    std::shared_ptr<Run> m_current;
    Worker m_worker;
};

} // namespace baize
