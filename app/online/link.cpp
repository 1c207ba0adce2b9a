#include "link.h"

#include "core/node.h"

#include <QNetworkInterface>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace baize::online {
namespace {

constexpr qsizetype tokenBytes = 24;
constexpr std::size_t tokenLength = 32;
constexpr qsizetype longestText = 4000; // characters: ample for a message that holds a link

} // namespace

std::string tokenFrom(const QByteArray &secret)
{
    return secret.left(tokenBytes).toBase64(QByteArray::Base64UrlEncoding).toStdString();
}

std::string freshToken()
{
    std::array<quint32, tokenBytes / sizeof(quint32)> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return tokenFrom(QByteArray(reinterpret_cast<const char *>(words.data()), tokenBytes));
}

bool isToken(std::string_view text)
{
    constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    return text.size() == tokenLength && text.find_first_not_of(alphabet) == std::string_view::npos;
}

Result<Address> Address::read(const QString &text)
{
    // A whole link will do, and whatever follows its # stays out of the error.
    const QString typed = text.left(longestText).section(u'#', 0, 0).trimmed();
    QUrl url(typed.contains(u"://") ? typed : "https://" + typed, QUrl::StrictMode);
    if (!typed.contains(u"://") && url.port() != -1 && url.port() != 443)
        url.setScheme("http");
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != u"http" && url.scheme() != u"https")
        || !url.userInfo().isEmpty()) {
        return fail(Error::Code::BadInput,
                    PHRASE("Online", "{0} is not a server's address. Expected one such as https://pool.example.org or "
                                     "192.168.1.20:8147.")
                        .with(quote(typed.toStdString())));
    }
    Address address;
    address.m_url = url.adjusted(QUrl::RemoveQuery | QUrl::StripTrailingSlash);
    if (address.m_url.path() == u"/")
        address.m_url.setPath({});
    return address;
}

Address Address::of(const QString &host, std::uint16_t port, bool isEncrypted)
{
    Address address;
    address.m_url.setScheme(isEncrypted ? "https" : "http");
    address.m_url.setHost(host);
    address.m_url.setPort(port);
    return address;
}

QUrl Address::socketUrl() const
{
    QUrl url = m_url;
    url.setScheme(isEncrypted() ? "wss" : "ws");
    url.setPath(url.path() + "/ws");
    return url;
}

bool Address::isLoopback() const
{
    return m_url.host() == u"localhost" || QHostAddress(m_url.host()).isLoopback();
}

bool Link::isMeant(const QString &text)
{
    static const QRegularExpression link(R"(https?://|\S(?:#|%23)[\w-]{32}(?![\w-]))",
                                         QRegularExpression::CaseInsensitiveOption);
    return !text.contains(u'{') && link.match(text.left(longestText)).hasMatch();
}

Result<Link> Link::read(const QString &text)
{
    // Some messengers write the # as %23.
    static const QRegularExpression link(R"(((?:https?://)?[\w\[][\w.:/\[\]~%-]*?)(?:\?[^\s#]*)?(?:#|%23)([\w-]*))",
                                         QRegularExpression::CaseInsensitiveOption);
    for (const QRegularExpressionMatch &found : link.globalMatch(text.left(longestText))) {
        if (std::string token = found.captured(2).toStdString(); isToken(token))
            return Address::read(found.captured(1)).map([&](const Address &server) { return Link{server, token}; });
    }
    return fail(Error::Code::BadInput, PHRASE("Online", "That is not a whole link to a match. A link ends with # and "
                                                        "{0} letters, digits or dashes.")
                                           .with(tokenLength));
}

QString localHost()
{
    // Containers' bridges and tunnels have addresses too, but a friend in the room cannot reach those.
    static const QRegularExpression internal("^(docker|br-|virbr|lxc|lxd|podman|vbox|vmnet|tun|tap|wg|tailscale)");

    QString fallback;
    for (const QNetworkInterface &each : QNetworkInterface::allInterfaces()) {
        if (!each.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning))
            continue;
        for (const QNetworkAddressEntry &entry : each.addressEntries()) {
            const QHostAddress address = entry.ip();
            if (address.protocol() != QAbstractSocket::IPv4Protocol || address.isLoopback())
                continue;
            if (!internal.match(each.name()).hasMatch())
                return address.toString();
            fallback = address.toString();
        }
    }
    return fallback.isEmpty() ? QStringLiteral("127.0.0.1") : fallback;
}

} // namespace baize::online
