#pragma once

#include "online/server_messages.h"

namespace baize::server {

using Text = std::shared_ptr<const std::string>;

/// The other end of a connection. None of its functions calls back before it returns.
class Peer {
public:
    virtual ~Peer() = default;

    virtual void sendText(Text text) = 0;
    /// Closes the connection once all that has been given is sent.
    virtual void close() = 0;
    /// The bytes that are waiting to be sent.
    [[nodiscard]] virtual std::size_t backlog() const = 0;

    void send(const online::ServerMessage &message) { sendText(std::make_shared<const std::string>(toText(message))); }

    void turnAway(const Error &why)
    {
        send(online::Refused{{}, why});
        close();
    }

    /// Where the connection comes from, as its limits are counted. It is empty for this machine.
    std::string address;
};

using PeerPtr = std::shared_ptr<Peer>;

} // namespace baize::server
