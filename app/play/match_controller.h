#pragma once

#include "jobs/background_job.h"
#include "match/referee.h"

#include <deque>

namespace baize {

/// Holds the match that is on the table, passes each action to the referee, and announces the snapshot that results.
/// It decides no rule itself.
class MatchController : public QObject {
    Q_OBJECT

public:
    enum class Shots : std::uint8_t {
        AtOnce,       ///< act() returns once the shot is ruled on
        InBackground, ///< act() returns as it is struck, and the rest needs an event loop
    };

    MatchController(MatchHistory history, std::shared_ptr<const Physics> physics, Shots shots = Shots::AtOnce);

    [[nodiscard]] SnapshotPtr snapshot() const { return m_snapshot; }

    /// Time stands still at zero until the controller is given a clock.
    void setClock(std::function<Time()> clock) { m_clock = std::move(clock); }
    [[nodiscard]] Time now() const { return m_clock ? m_clock() : Time(); }

    /// An action that is refused changes nothing.
    Result<void> act(const Seat &seat, const Action &action);

    /// Puts another match on the table.
    void begin(MatchHistory history, std::shared_ptr<const Physics> physics);

    /// Passes an action to a server, or refuses it.
    using Server = std::function<Result<void>(const Action &)>;

    /// Puts a match that a server referees on the table. Until the next begin(), only the placing of a ball is ruled on
    /// here. Every other action goes to the server, and what comes of it is for the caller to show().
    void beginAtServer(Snapshot snapshot, Server server);
    void show(Snapshot snapshot) { publish(std::move(snapshot)); }

signals:
    /// Every listener gets every snapshot, in order, even if one of them acts meanwhile.
    void changed(const baize::SnapshotPtr &snapshot);

    /// A shot in the background could not be played.
    void failed(const baize::Error &error);

    /// begin() has taken the server's match off the table.
    void leftServer();

private:
    Result<void> shootInBackground(const Seat &seat, const action::Shoot &shoot);
    Result<void> actAtServer(const Seat &seat, const Action &action);
    void finishShot(Result<Snapshot> ruled);
    void publish(Snapshot snapshot);

    SnapshotPtr m_snapshot;
    std::deque<SnapshotPtr> m_unannounced;
    Shots m_shots;
    std::function<Time()> m_clock;
    Server m_server;
    BackgroundJob m_job;
};

} // namespace baize
