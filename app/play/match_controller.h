#pragma once

#include "jobs/background_job.h"
#include "match/actions.h"
#include "match/snapshot.h"

namespace baize {

/// Runs a match, with no window. Seats send it actions, and it answers each with one new snapshot. An action that
/// it refuses changes nothing.
class MatchController : public QObject {
    Q_OBJECT

public:
    enum class Shots : std::uint8_t {
        AtOnce,       ///< act() returns once the shot is ruled on
        InBackground, ///< act() returns as it is struck, and the rest needs an event loop
    };

    MatchController(MatchHistory history, std::shared_ptr<const Physics> physics, Shots shots = Shots::AtOnce);

    [[nodiscard]] SnapshotPtr snapshot() const { return m_snapshot; }

    Result<void> act(const Seat &seat, const Action &action);

    /// Another match, or this one from a file.
    void begin(MatchHistory history, std::shared_ptr<const Physics> physics);

    /// From the next shot on. A shot in play is given up if it is on somebody's plugin that this drops, since it may be
    /// stuck in it.
    void setPhysics(std::shared_ptr<const Physics> physics);

signals:
    /// Every listener gets every snapshot, in order, even if one of them acts meanwhile.
    void changed(const baize::SnapshotPtr &snapshot);

    /// A shot in the background could not be played.
    void failed(const baize::Error &error);

private:
    Result<void> apply(const Seat &seat, const action::Place &place);
    Result<void> apply(const Seat &seat, const action::Shoot &shoot);
    Result<void> apply(const Seat &seat, const action::Choose &choose);
    Result<void> apply(const Seat &seat, const action::Concede &concede);
    Result<void> apply(const Seat &seat, const action::Stalemate &stalemate);
    Result<void> apply(const Seat &seat, const action::TimeOut &timeOut);
    Result<void> apply(const Seat &seat, const action::Undo &undo);
    Result<void> apply(const Seat &seat, const action::Redo &redo);
    Result<void> apply(const Seat &seat, const action::Retry &retry);
    Result<void> apply(const Seat &seat, const action::Rearrange &rearrange);
    Result<void> apply(const Seat &seat, const action::Adopt &adopt);

    [[nodiscard]] Result<void> expectShotFrom(const Seat &seat) const;
    void push(MatchStep step);
    void goTo(std::size_t cursor);
    void publish(MatchHistory history, std::shared_ptr<const Physics> physics, Snapshot::Cause cause);

    SnapshotPtr m_snapshot;
    std::deque<SnapshotPtr> m_unannounced;
    Shots m_shots;
    BackgroundJob m_job;
};

} // namespace baize
