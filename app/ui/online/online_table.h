#pragma once

#include "hosting.h"
#include "library/library.h"
#include "online/session.h"
#include "seat_shelf.h"
#include "ui/match/table_state.h"

namespace baize::ui {

/// A Session may be let go from inside one of its own signals.
struct SessionEnder {
    void operator()(online::Session *session) const
    {
        session->stop();
        session->deleteLater();
    }
};
using SessionPtr = std::unique_ptr<online::Session, SessionEnder>;

/// Puts an online match on the table. It sends the player's actions to the server, and shows the server's steps one
/// after another, each once the last has been watched.
class OnlineTable : public QObject {
    Q_OBJECT

public:
    /// A session that is up to date, and what goes with it.
    struct Arrival {
        SessionPtr session;
        std::shared_ptr<const Physics> physics;
        online::KeptSeat seat; ///< its link is the one to show, which for a hosted match is not the session's
        Hosting::Claim hosting = {};
    };

    OnlineTable(MatchController &match, const TableState &table, const Playback &playback, Library &library,
                SeatShelf &seats, Notices &notices);
    ~OnlineTable() override;

    void take(Arrival arrival);

    /// Null unless an online match is on the table.
    [[nodiscard]] online::Session *session() const { return m_now ? m_now->session.get() : nullptr; }
    [[nodiscard]] const online::Mirror *mirror() const { return m_now ? m_now->session->mirror() : nullptr; }
    // The rest need a session.
    [[nodiscard]] const online::Link &link() const { return m_now.value().seat.link; }
    [[nodiscard]] bool isHosting() const { return m_now && m_now->hosting; }
    [[nodiscard]] std::size_t shownStep() const { return m_shown; }

    /// Whether the host of a live match is waiting for the guest, and so may not shoot yet.
    [[nodiscard]] bool isAwaitingGuest() const;
    /// Whether there are steps that wait to be shown until the player leaves a replay.
    [[nodiscard]] bool isHeldUp() const { return !m_queue.empty() && m_playback.isShowing() && !isShotRolling(); }
    /// Why the session has ended, if it has.
    [[nodiscard]] const std::optional<Error> &failure() const { return m_failure; }

    /// Sends an action, or tells the player why not.
    void send(const Json &action);

signals:
    /// There is another session, or none.
    void sessionChanged();
    void changed();

private:
    Result<void> act(const Action &action);
    Result<void> submit(const Json &action);
    void takeRefusal(const Error &why);
    void follow();
    void keep(const online::Mirror::Moment &moment);
    void skipIfLate();
    void showNext();
    void refresh();
    void forgetIfDone();
    void leave();
    [[nodiscard]] bool isShotRolling() const { return m_table.isShotLive() && m_playback.isPlaying(); }
    [[nodiscard]] bool mayShowNext() const;
    [[nodiscard]] Snapshot snapshotOf(const online::Mirror::Moment &moment) const;

    MatchController &m_match;
    const TableState &m_table;
    const Playback &m_playback;
    Library &m_library;
    SeatShelf &m_seats;
    Notices &m_notices;
    std::optional<Arrival> m_now;
    std::deque<online::Mirror::Moment> m_queue;
    std::size_t m_shown = 0;
    bool m_isChoosing = false; ///< the action that awaits its answer is a choice
    bool m_hasGuestSeenEnd = false;
    std::optional<Error> m_failure;
    std::string m_finishedId; ///< the mirror's id for the match that is in m_finished
    std::optional<MatchHistory> m_finished;
    QTimer m_pause;
};

/// Returns the seat as it stands in this state.
[[nodiscard]] online::KeptSeat updated(online::KeptSeat seat, const online::Terms &terms, const online::State &state);

} // namespace baize::ui
