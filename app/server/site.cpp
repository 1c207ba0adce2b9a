#include "site.h"

#include "online/protocol_limits.h"
#include "web/choices.h"
#include "web/document.h"

#include <QDirIterator>
#include <QHostAddress>
#include <QMimeDatabase>
#include <QUrl>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <map>

namespace baize::server {
namespace {

std::map<std::string, Page, std::less<>> builtInPages()
{
    std::map<std::string, Page, std::less<>> pages;
    const QDir folder(":/baize/page");
    for (QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const std::string path = folder.relativeFilePath(files.next()).toStdString();
        const QString type = QMimeDatabase().mimeTypeForFile(files.fileInfo(), QMimeDatabase::MatchExtension).name();
        if (!path.starts_with("viewer/")) // which is for exports
            pages[path == "index.html" ? "/" : "/" + path]
                = {200, type.toStdString() + "; charset=utf-8", web::pageFile(path)};
    }
    pages["/choices.json"] = {200, "application/json", toLine(web::matchChoices())};
    return pages;
}

} // namespace

std::vector<std::pair<std::string, std::string>> securityHeaders()
{
    return {{"Content-Security-Policy",
             "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
             "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
            {"X-Content-Type-Options", "nosniff"},
            {"Referrer-Policy", "no-referrer"},
            {"Cache-Control", "no-cache"}};
}

Page pageAt(std::string_view path, bool isHealthy)
{
    static const auto pages = builtInPages();

    if (path == "/health") {
        return {isHealthy ? 200U : 503U, "application/json",
                fmt::format("{{\"status\":\"{}\",\"protocol\":{}}}\n", isHealthy ? "ok" : "cannot_store",
                            online::protocolVersion)};
    }
    const auto page = pages.find(path);
    return page == pages.end() ? Page{404, "text/plain", "There is no such page.\n"} : page->second;
}

bool OriginPolicy::allows(std::string_view origin, std::string_view host) const
{
    const QString given = QString::fromUtf8(QByteArrayView(origin));
    if (given.isEmpty() || trusted.contains(given, Qt::CaseInsensitive))
        return true;
    // The server's own page, but not under just any name: a stranger can point their own name at this machine.
    const QUrl url(given, QUrl::StrictMode);
    const bool isSame = url.authority().compare(QString::fromUtf8(QByteArrayView(host)), Qt::CaseInsensitive) == 0;
    return isSame && (url.host() == u"localhost" || !QHostAddress(url.host()).isNull());
}

std::string countedAddress(const std::string &socketAddress, std::string_view forwardedFor)
{
    QHostAddress address(QString::fromStdString(socketAddress));
    // A proxy adds the address that it saw to the end, and whatever is before that came from the client.
    const QHostAddress forwarded(QString::fromUtf8(QByteArrayView(forwardedFor)).section(u',', -1).trimmed());
    if (address.isLoopback() && !forwarded.isNull())
        address = forwarded;
    if (address.isLoopback())
        return {};
    bool isVersion4 = false;
    if (const quint32 number = address.toIPv4Address(&isVersion4); isVersion4)
        return QHostAddress(number).toString().toStdString();
    // One household has a whole /64.
    Q_IPV6ADDR bytes = address.toIPv6Address();
    std::fill_n(&bytes[8], 8, 0);
    return QHostAddress(bytes).toString().toStdString();
}

} // namespace baize::server
