#pragma once

#include "core/error.h"

#include <QUrl>

namespace baize::online {

/// Returns 192 bits from the system's generator, as 32 characters that are safe in a link.
[[nodiscard]] std::string freshToken();
[[nodiscard]] bool isToken(std::string_view text);
/// Writes the first 192 bits of a secret as a token.
[[nodiscard]] std::string tokenFrom(const QByteArray &secret);

/// Where a server is, such as `https://pool.example.org`.
class Address {
public:
    /// Reads an address as people type it. One with no scheme is taken for `https`, unless it has a port.
    [[nodiscard]] static Result<Address> read(const QString &text);
    [[nodiscard]] static Address of(const QString &host, std::uint16_t port, bool isEncrypted = false);

    [[nodiscard]] QString text() const { return m_url.toString(QUrl::FullyEncoded); }
    /// The host and the port, for a message.
    [[nodiscard]] QString name() const { return m_url.authority(QUrl::FullyEncoded); }
    [[nodiscard]] int port() const { return m_url.port(); }
    [[nodiscard]] QUrl socketUrl() const;
    [[nodiscard]] bool isEncrypted() const { return m_url.scheme() == u"https"; }
    /// Whether it is this machine's loopback, which no other machine can reach or overhear.
    [[nodiscard]] bool isLoopback() const;

    bool operator==(const Address &) const = default;

private:
    QUrl m_url;
};

/// A server, and a token that gives a seat or a view there. The token follows a `#`, which no browser sends on.
struct Link {
    Address server;
    std::string token;

    /// Finds the link in a text, which may be a whole message from a friend. No error repeats the token.
    [[nodiscard]] static Result<Link> read(const QString &text);
    /// Whether a text is meant for a link, and not for a file's name or contents.
    [[nodiscard]] static bool isMeant(const QString &text);

    [[nodiscard]] QString text() const { return server.text() + "/#" + QString::fromStdString(token); }

    bool operator==(const Link &) const = default;
};

/// Returns this machine's address on its local network, or the loopback address if it is on none.
[[nodiscard]] QString localHost();

} // namespace baize::online
