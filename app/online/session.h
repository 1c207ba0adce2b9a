#pragma once

#include "connection.h"
#include "mirror.h"

#include <QElapsedTimer>

#include <deque>

namespace baize::online {

/// How long a client waits. Tests shorten these.
struct Patience {
    Time silence{12'000};    ///< then the connection is given up; a lossy link can stall for several seconds
    Time firstRetry{250};    ///< it doubles with each failure
    Time longestRetry{4000}; ///< well inside the time after which the other player may claim the match
};

/// A seat or a view at a server, kept up for as long as this lasts. When the connection drops it connects again, says
/// which step it has, and repeats whatever was not answered. A slot may call deleteLater() on it, but not delete it.
class Session : public QObject {
    Q_OBJECT

public:
    /// A session that has never reached its server does not try again, since the address is probably wrong.
    Session(Address server, Opening opening, Patience patience = {});

    [[nodiscard]] const Address &server() const { return m_server; }
    /// The token that returns to this seat or view.
    [[nodiscard]] std::string token() const;

    /// Null until the server's welcome.
    [[nodiscard]] Mirror *mirror() { return m_mirror ? &*m_mirror : nullptr; }
    [[nodiscard]] const Mirror *mirror() const { return m_mirror ? &*m_mirror : nullptr; }

    /// Whether the connection is up, and has brought the match up to date.
    [[nodiscard]] bool isConnected() const { return m_isConnected; }
    /// The time since the latest state came.
    [[nodiscard]] Time stateAge() const { return Time(m_sinceState.elapsed()); }

    /// Whether an action has been sent, or is waiting to be, and has no answer yet.
    [[nodiscard]] bool isActing() const { return m_action.has_value(); }

    /// Sends an action that follows that step. accepted() or refused() follows, unless this refuses it.
    Result<void> act(std::size_t after, Json action);
    void say(const std::string &text);
    /// It is dropped if there is no connection.
    void lineUp(std::size_t after, Json action);

    /// Closes the connection. No signal follows.
    void stop();

signals:
    /// The token was an invitation, and the session has ended.
    void invited(const baize::online::Invitation &invitation);
    /// The answer to a glance, after which the session has ended.
    void glanced(const baize::online::Welcome &welcome, const baize::online::State &state);

    /// A state has come, after any steps that led to it.
    void changed();
    void accepted();
    void refused(const baize::Error &why);
    void linedUp(const baize::online::LineUp &lineUp);
    void heard(const baize::online::ChatLine &line);
    void chatRefused(const baize::Error &why);

    /// The connection is down, and will be tried again.
    void interrupted(const baize::Error &why);
    /// The session has ended.
    void failed(const baize::Error &why);

private:
    void connectToServer();
    void dropConnection();
    void lose(const Error &why);
    void giveUp(const Error &why);
    void receive(const std::string &text);
    void take(ServerMessage message);
    void takeWelcome(Welcome welcome);
    void takeState(const State &state);
    void takeAnswer(const std::string &id, const Result<void> &result);
    void sendAction();
    [[nodiscard]] bool isGlance() const;

    Address m_server;
    Opening m_opening;
    Patience m_patience;
    Connection *m_connection = nullptr;
    QTimer m_retry;
    Time m_retryAfter;
    bool m_wasAnswered = false; ///< a connection has opened at least once
    bool m_isConnected = false;
    std::optional<Mirror> m_mirror;
    QElapsedTimer m_sinceState;
    std::optional<Act> m_action;
    QTimer m_pace;
    QElapsedTimer m_sinceAction;
    std::deque<Say> m_unheard;
    std::size_t m_lastLine = 0;
};

} // namespace baize::online
