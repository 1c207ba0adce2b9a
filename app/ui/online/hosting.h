#pragma once

#include "jobs/worker.h"
#include "online/link.h"
#include "online/protocol_limits.h"

#include <QObject>

namespace baize::server {
class Listener;
}

namespace baize::ui {

/// The game's own server. It listens only for as long as somebody holds a Claim, and starts and stops off the window's
/// thread.
class Hosting : public QObject {
public:
    struct Place {
        std::string address = "0.0.0.0";
        std::uint16_t port = online::usualPort; ///< if it is taken, any free port is used
    };

    struct Addresses {
        online::Address own;    ///< by which this game reaches the server
        online::Address others; ///< for links
    };
    using Claim = std::shared_ptr<const Addresses>;
    using Done = std::function<void(const Result<Claim> &)>;

    Hosting(const QString &dataFolder, Place place);
    ~Hosting() override;

    /// `port` is the one that a match's links have, if it has any yet. Only the latest caller is answered.
    void start(std::optional<std::uint16_t> port, Done done);

private:
    [[nodiscard]] Result<std::uint16_t> listen(std::uint16_t port);
    void finishStarting(const Result<std::uint16_t> &port);

    QString m_folder;
    Place m_place;
    std::weak_ptr<const Addresses> m_claim;
    Done m_waiting;
    std::unique_ptr<server::Listener> m_listener; ///< only the worker touches it
    Worker m_worker;
};

} // namespace baize::ui
