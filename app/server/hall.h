#pragma once

#include "room.h"

#include <unordered_map>

namespace baize::server {

/// All that a server does apart from the network. It holds each connection to its limits, and shows it to its match's
/// room. Only the home thread may call it.
class Hall {
public:
    /// Throws a Failure.
    Hall(Host host, const QString &folder, const Capacity &capacity);

    /// `address` is where the connection comes from. It is empty for this machine, which has no limits of its own.
    void admit(const PeerPtr &peer, const std::string &address);
    void receive(Peer &peer, const std::string &text);
    /// The peer's backlog has all been sent.
    void drained(const Peer &peer);
    void leave(const Peer &peer);

    /// Call it a few times a second.
    void tick();

    /// Takes no more requests. Those that it has taken are answered by the time that it is idle.
    void stopTaking();
    void closeAll();

    [[nodiscard]] bool isIdle() const { return m_services.isIdle(); }
    [[nodiscard]] bool isHealthy() const { return m_services.isHealthy(); }
    [[nodiscard]] std::size_t connections() const { return m_visitors.size(); }

private:
    struct Visitor {
        PeerPtr peer;
        Time cameAt;
        Allowance messages{messageRate};
        bool hasOpened = false;
        bool isTurnedAway = false;
        std::shared_ptr<Room> room = {};
    };

    struct Origin {
        std::size_t connections = 0;
        Allowance arrivals{connectionRate};
        Allowance newMatches{newMatchRate};
    };

    void open(Visitor &visitor, online::ClientMessage message);
    void pass(Visitor &visitor, online::ClientMessage message);
    void lookUp(Visitor &visitor, const std::string &token, std::function<void(Visitor &, const Store::Grant &)> found);
    Room &enter(Visitor &visitor, const std::string &match);
    void turnAway(Visitor &visitor, const Error &why) const;

    Capacity m_capacity;
    Services m_services;
    Thinker m_thinker{m_services};
    std::unordered_map<const Peer *, Visitor> m_visitors;
    std::unordered_map<std::string, Origin> m_origins;
    std::unordered_map<std::string, std::shared_ptr<Room>> m_rooms;
    Time m_sweptAt{};
    bool m_isStopping = false;
};

} // namespace baize::server
