#pragma once

#include "core/error.h"
#include "match/clock.h"

#include <QString>

#include <condition_variable>
#include <future>
#include <span>
#include <thread>

namespace baize {
class Database;
}

namespace baize::server {

/// What a token gives.
enum class Role : std::uint8_t { Host, Guest, Invitee, Watcher };

/// The server's SQLite file. One thread writes it, and commits together whatever has gathered during the last commit,
/// so that a busy server waits for the disk no more often than a quiet one.
class Store {
public:
    struct Grant {
        std::string match;
        Role role;
    };

    struct Match {
        std::string terms;
        std::string record;
    };

    struct Step {
        std::size_t number;
        std::string message;
    };

    /// All of it is stored, or none.
    struct Write {
        std::string match;
        std::string terms; ///< only for a new match
        std::string record;
        bool isOver;
        Time expiresAt;
        std::size_t step;
        std::optional<std::size_t> index; ///< empty for an undo, which is no step of the history
        QByteArray packedStep;            ///< from pack(); empty if there is no new step
        std::vector<std::pair<QByteArray, Role>> hashes = {};
    };

    /// It is called on the writing thread, once the write is on the disk or has failed.
    using Done = std::function<void(const Result<void> &)>;

    /// Throws a Failure, as it does if another server has the folder.
    Store(const QString &folder, std::size_t mostOpenMatches);
    /// Finishes what it has been given.
    ~Store();
    Store(const Store &) = delete;
    Store &operator=(const Store &) = delete;

    [[nodiscard]] static QByteArray pack(const std::string &message);
    void write(Write write, Done done);
    /// Deletes matches that have expired. It always writes down the time, so it also shows whether the disk works.
    void sweep(Time now, Done done);

    // Any thread may call the readers. They throw a Failure.
    [[nodiscard]] std::optional<Time> lastSweep() const;
    [[nodiscard]] std::optional<Grant> grantFor(const QByteArray &hash) const;
    [[nodiscard]] std::optional<Match> match(const std::string &id) const;
    /// Returns the steps from `first` to `last`, or as many of them as first come to `bytes`.
    [[nodiscard]] std::vector<Step> steps(const std::string &match, std::size_t first, std::size_t last,
                                          std::size_t bytes) const;
    /// Returns the message of the latest step to have had this place in the history.
    [[nodiscard]] std::string stepAt(const std::string &match, std::size_t index) const;

private:
    class FolderLock;

    struct Task {
        std::function<void(const Database &)> work;
        Done done;
    };

    void add(Task task);
    void serve(const std::stop_token &stop, std::promise<void> opened);
    static Result<void> commit(const Database &database, std::span<const Task> tasks);

    QString m_path;
    std::size_t m_mostOpenMatches;
    std::unique_ptr<FolderLock> m_lock;
    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    std::vector<Task> m_tasks;
    std::jthread m_writer;
};

} // namespace baize::server
