#pragma once

#include <QStringList>

#include <string>
#include <vector>

// What the server says over plain HTTP, and whom it lets open a WebSocket.
namespace baize::server {

struct Page {
    unsigned status;
    std::string type;
    std::string body;
};

/// Every response has these headers.
[[nodiscard]] std::vector<std::pair<std::string, std::string>> securityHeaders();

/// Returns the health check, or a file that is built into the program. No path ever reaches the disk.
[[nodiscard]] Page pageAt(std::string_view path, bool isHealthy);

/// Decides which web pages may open a WebSocket. Any page that a person visits could otherwise use their browser to
/// reach a server on their own machine or network.
struct OriginPolicy {
    QStringList trusted; ///< as `https://pool.example.org`

    /// A client that is no browser sends no origin, and is allowed.
    [[nodiscard]] bool allows(std::string_view origin, std::string_view host) const;
};

/// Returns the address that a connection is counted against, which is empty for this machine. Only a proxy on this
/// machine is believed about whom it forwards.
[[nodiscard]] std::string countedAddress(const std::string &socketAddress, std::string_view forwardedFor);

} // namespace baize::server
