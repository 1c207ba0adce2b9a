#pragma once

#include "host/catalog.h"
#include "server_limits.h"
#include "store.h"

#include <QThreadPool>

namespace baize::server {

/// What a server's matches are given by whoever runs them. Apart from `post`, only the home thread uses it.
struct Host {
    /// Runs a task later on the home thread, which is the one that owns every match and connection.
    std::function<void(std::function<void()>)> post;
    std::function<Time()> now;
    /// Takes one line for each event. No line holds a token, or anything that a player typed.
    std::function<void(const std::string &)> log;
};

/// The disk and the threads that all the matches share.
class Services : public Host {
public:
    enum class Lane : std::uint8_t {
        Usual,
        Slow,     ///< for a match that has had a freakishly long shot, so that it holds up only its like
        Spare,    ///< the usual threads, but only when they have nothing else to do
        Thinking, ///< which the Thinker shares out
    };

    /// The computer gets no more than half of the machine.
    [[nodiscard]] static int thinkingThreads() { return std::max(1, QThread::idealThreadCount() / 2); }

    /// Throws a Failure.
    Services(Host host, const QString &folder, const Capacity &capacity);

    /// Runs `work` on another thread, and gives `done` its value or its error on the home thread. `done` is also
    /// destroyed there, since it may hold the last share in a connection.
    template <class Work, class Done> void run(Lane lane, Work work, Done done)
    {
        ++m_busy;
        const auto parcel = std::make_shared<std::optional<Done>>(std::move(done));
        QThreadPool &pool = lane == Lane::Slow ? m_slow : lane == Lane::Thinking ? m_thinking : m_usual;
        auto task = [this, work = std::move(work), parcel] {
            auto result = std::make_shared<Result<decltype(work())>>(tl::unexpect, Error{Error::Code::Unexpected});
            try {
                *result = work();
            } catch (...) {
                *result = tl::unexpected(errorFrom(std::current_exception()));
            }
            post([this, result, parcel] {
                --m_busy;
                parcel->value()(std::move(*result));
                parcel->reset();
            });
        };
        pool.start(std::move(task), lane == Lane::Spare ? -1 : 0);
    }

    /// `done` is called on the home thread. A failure of the disk is logged, and reaches it as CannotStore.
    void write(Store::Write write, Store::Done done);
    void sweep();

    /// Logs why something could not be read, and returns what a client is to be told.
    [[nodiscard]] Error unreadable(const Error &cause) const;

    [[nodiscard]] const Store &store() const { return m_store; }
    [[nodiscard]] const Catalog &catalog() const { return m_catalog; }
    [[nodiscard]] bool isIdle() const { return m_busy == 0; }
    /// Whether the last attempt to write succeeded.
    [[nodiscard]] bool isHealthy() const { return m_isHealthy; }
    /// Only the latest is remembered.
    [[nodiscard]] Outage outage() const { return m_outage; }

private:
    void noteFailure();
    [[nodiscard]] Store::Done atHome(Store::Done done);

    Catalog m_catalog;
    Store m_store;
    std::size_t m_busy = 0;
    bool m_isHealthy = true;
    Outage m_outage;
    QThreadPool m_usual;
    QThreadPool m_slow;
    QThreadPool m_thinking;
};

} // namespace baize::server
