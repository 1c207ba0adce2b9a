#include "hall.h"

#include "secrets.h"

namespace baize::server {

Hall::Hall(Host host, const QString &folder, const Capacity &capacity)
    : m_capacity(capacity)
    , m_services(std::move(host), folder, capacity)
{
}

void Hall::turnAway(Visitor &visitor, const Error &why) const
{
    m_services.log(fmt::format("refused code={} from={}", online::nameOf(why.code),
                               visitor.peer->address.empty() ? "local" : visitor.peer->address));
    visitor.isTurnedAway = true;
    visitor.peer->turnAway(why);
}

void Hall::admit(const PeerPtr &peer, const std::string &address)
{
    const Time now = m_services.now();
    peer->address = address;
    Visitor &visitor = m_visitors.emplace(peer.get(), Visitor{peer, now}).first->second;
    Origin &origin = m_origins[address];
    ++origin.connections;
    if (m_visitors.size() > m_capacity.connections
        || (!address.empty() && origin.connections > m_capacity.connectionsPerAddress))
        turnAway(visitor, {Error::Code::ServerFull});
    else if (!address.empty() && !origin.arrivals.spend(now))
        turnAway(visitor, {Error::Code::TooFast});
}

void Hall::receive(Peer &peer, const std::string &text)
{
    Visitor &visitor = m_visitors.at(&peer);
    if (visitor.isTurnedAway || m_isStopping)
        return;
    if (!visitor.messages.spend(m_services.now())) {
        turnAway(visitor, {Error::Code::TooFast});
        return;
    }
    const auto taken = attempt([&] {
        online::ClientMessage message = online::readClientMessage(text);
        if (std::holds_alternative<online::Ping>(message))
            peer.send(online::Pong());
        else if (std::exchange(visitor.hasOpened, true))
            pass(visitor, std::move(message));
        else
            open(visitor, std::move(message));
    });
    if (!taken)
        turnAway(visitor, taken.error());
}

void Hall::open(Visitor &visitor, online::ClientMessage message)
{
    if (auto *create = std::get_if<online::Create>(&message)) {
        if (!visitor.peer->address.empty() && !m_origins[visitor.peer->address].newMatches.spend(m_services.now()))
            throw Failure(Error{Error::Code::TooFast});
        Room &room = enter(visitor, matchIdOf(create->token));
        room.create(visitor.peer, std::move(*create));
    } else if (const auto *sit = std::get_if<online::Sit>(&message)) {
        lookUp(visitor, sit->invitation, [this, sit = *sit](Visitor &guest, const Store::Grant &grant) {
            if (grant.role == Role::Invitee)
                enter(guest, grant.match).sit(guest.peer, sit);
            else
                turnAway(guest, {Error::Code::UnknownLink});
        });
    } else if (const auto *join = std::get_if<online::Join>(&message)) {
        lookUp(visitor, join->token, [this, join = *join](Visitor &joiner, const Store::Grant &grant) {
            enter(joiner, grant.match).join(joiner.peer, grant.role, join);
        });
    } else {
        throw InputError(PHRASE("Online", "a connection must begin with create, sit or join"));
    }
}

void Hall::pass(Visitor &visitor, online::ClientMessage message)
{
    if (!visitor.room)
        throw InputError(PHRASE("Online", "the message came before the server's welcome"));
    if (auto *act = std::get_if<online::Act>(&message))
        visitor.room->act(*visitor.peer, std::move(*act));
    else if (auto *say = std::get_if<online::Say>(&message))
        visitor.room->say(*visitor.peer, std::move(*say));
    else if (const auto *lineUp = std::get_if<online::LineUp>(&message))
        visitor.room->lineUp(*visitor.peer, *lineUp);
    else if (auto *tried = std::get_if<online::Try>(&message))
        visitor.room->preview(*visitor.peer, std::move(*tried));
    else if (const auto *hint = std::get_if<online::AskHint>(&message))
        visitor.room->hint(*visitor.peer, *hint);
    else
        throw InputError(PHRASE("Online", "a connection is to one match only"));
}

void Hall::lookUp(Visitor &visitor, const std::string &token,
                  std::function<void(Visitor &, const Store::Grant &)> found)
{
    m_services.run(
        Services::Lane::Usual, [&store = m_services.store(), hash = hashOf(token)] { return store.grantFor(hash); },
        [this, peer = visitor.peer, found = std::move(found)](const Result<std::optional<Store::Grant>> &grant) {
            const auto waiting = m_visitors.find(peer.get());
            if (waiting == m_visitors.end() || waiting->second.isTurnedAway)
                return;
            if (grant && *grant)
                found(waiting->second, **grant);
            else
                turnAway(waiting->second,
                         grant ? Error{Error::Code::UnknownLink} : m_services.unreadable(grant.error()));
        });
}

Room &Hall::enter(Visitor &visitor, const std::string &match)
{
    std::shared_ptr<Room> &room = m_rooms[match];
    if (!room)
        room = std::make_shared<Room>(m_services, m_thinker, match);
    visitor.room = room;
    return *room;
}

void Hall::drained(const Peer &peer)
{
    if (const auto visitor = m_visitors.find(&peer); visitor != m_visitors.end() && visitor->second.room)
        visitor->second.room->drained(peer);
}

void Hall::leave(const Peer &peer)
{
    const auto entry = m_visitors.extract(&peer);
    if (entry.empty())
        return;
    const Visitor &visitor = entry.mapped();
    --m_origins[visitor.peer->address].connections;
    if (visitor.room)
        visitor.room->leave(visitor.peer);
}

void Hall::tick()
{
    const Time now = m_services.now();
    if (m_isStopping)
        return;
    for (auto &[peer, visitor] : m_visitors) {
        if (!visitor.hasOpened && !visitor.isTurnedAway && now - visitor.cameAt > openingTime)
            turnAway(visitor, {Error::Code::BadInput, PHRASE("Online", "no match was asked for in time")});
    }
    m_thinker.tick();
    // Each visitor and each piece of work under way has a share in its room.
    std::erase_if(m_rooms, [](const auto &entry) { return entry.second.use_count() == 1; });
    for (const auto &[id, room] : m_rooms)
        room->tick();
    std::erase_if(m_origins, [now](const auto &entry) {
        const Origin &origin = entry.second;
        return origin.connections == 0 && origin.arrivals.isWhole(now) && origin.newMatches.isWhole(now);
    });
    // Sooner after a failure, so that the health check recovers without a player's help.
    if (now - m_sweptAt >= (isHealthy() ? Time(1min) : Time(5s))) {
        m_sweptAt = now;
        m_services.sweep();
    }
}

void Hall::stopTaking()
{
    m_isStopping = true;
    m_thinker.stop();
}

void Hall::closeAll()
{
    for (const auto &[peer, visitor] : m_visitors)
        visitor.peer->close();
}

} // namespace baize::server
