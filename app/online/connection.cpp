#include "connection.h"

#include "client_messages.h"
#include "protocol_limits.h"

#include <QWebSocket>

namespace baize::online {

Connection::Connection(const Address &server, std::chrono::milliseconds patience, QObject *parent)
    : QObject(parent)
    , m_server(server)
    , m_socket(new QWebSocket(QString(), QWebSocketProtocol::VersionLatest, this))
{
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(patience / 3);
    m_silent.setSingleShot(true);
    m_silent.setInterval(patience);
    connect(&m_quiet, &QTimer::timeout, this, [this] { send(toText(Ping())); });
    connect(&m_silent, &QTimer::timeout, this, [this] { end(PHRASE("Online", "it does not answer")); });

    m_socket->setMaxAllowedIncomingMessageSize(largestReply);
    m_socket->setMaxAllowedIncomingFrameSize(largestReply);
    connect(m_socket, &QWebSocket::connected, this, [this] {
        hear();
        emit opened();
    });
    // Each part of a long message counts, so that a slow link is not taken for a dead one.
    connect(m_socket, &QWebSocket::textFrameReceived, this, &Connection::hear);
    connect(m_socket, &QWebSocket::textMessageReceived, this,
            [this](const QString &text) { emit received(text.toStdString()); });
    connect(m_socket, &QWebSocket::sslErrors, this, [this](const QList<QSslError> &errors) {
        end(PHRASE("Online", "its certificate cannot be trusted ({0})")
                .with(errors.value(0).errorString().toStdString()));
    });
    // Queued, since the socket knows its error only afterwards.
    connect(
        m_socket, &QWebSocket::stateChanged, this,
        [this](QAbstractSocket::SocketState state) {
            if (state == QAbstractSocket::UnconnectedState)
                end(whyClosed());
        },
        Qt::QueuedConnection);
    m_silent.start();
    m_socket->open(server.socketUrl());
}

Connection::~Connection()
{
    m_socket->disconnect(this);
}

void Connection::send(const std::string &text)
{
    m_socket->sendTextMessage(QString::fromStdString(text));
}

void Connection::hear()
{
    m_quiet.start();
    m_silent.start();
}

Message Connection::whyClosed() const
{
    if (m_socket->errorString().contains(u"Handshake"))
        return PHRASE("Online", "what answers there is not a Baize server, or its server is not running");
    switch (m_socket->error()) {
    case QAbstractSocket::ConnectionRefusedError:
        return PHRASE("Online", "nothing is listening there");
    case QAbstractSocket::HostNotFoundError:
        return PHRASE("Online", "no machine of that name was found");
    case QAbstractSocket::SslHandshakeFailedError:
        return PHRASE("Online", "it does not offer an encrypted connection");
    case QAbstractSocket::NetworkError:
        return PHRASE("Online", "the network does not reach it");
    default:
        return PHRASE("Online", "it closed the connection");
    }
}

void Connection::end(const Message &why)
{
    if (std::exchange(m_hasEnded, true))
        return;
    m_quiet.stop();
    m_silent.stop();
    m_socket->disconnect(this);
    emit lost({Error::Code::Unreachable,
               PHRASE("Online", "The server at {0} cannot be reached: {1}.").with(m_server.name().toStdString(), why)});
}

} // namespace baize::online
