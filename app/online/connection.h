#pragma once

#include "link.h"

#include <QObject>
#include <QTimer>

class QWebSocket;

namespace baize::online {

/// One attempt at a WebSocket to a server. It notices a connection that has stalled, and never blocks.
class Connection : public QObject {
    Q_OBJECT

public:
    /// `patience` is how long the server may be silent. It is asked for a sign of life well before that.
    Connection(const Address &server, std::chrono::milliseconds patience, QObject *parent);
    ~Connection() override;

    void send(const std::string &text);

signals:
    void opened();
    void received(const std::string &text);
    /// It is emitted at most once, and nothing follows it.
    void lost(const baize::Error &why);

private:
    void hear();
    void end(const Message &why);
    [[nodiscard]] Message whyClosed() const;

    Address m_server;
    QWebSocket *m_socket;
    QTimer m_quiet;
    QTimer m_silent;
    bool m_hasEnded = false;
};

} // namespace baize::online
