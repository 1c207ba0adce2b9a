#pragma once

#include "peer.h"
#include "services.h"
#include "sitting.h"

namespace baize::server {

/// The connections to one match. It keeps each up to date as fast as that one can read, so that a slow one holds up
/// nobody and costs little memory.
class Audience {
public:
    struct Member {
        PeerPtr peer;
        std::optional<std::size_t> seat;
        std::size_t nextStep;
        std::size_t lastLine = 0;
        bool needsState = true;
        bool isFetching = false;
        std::size_t waitingRequests = 0;
        std::vector<online::ServerMessage> replies = {}; ///< they follow the state that shows what came of them
    };
    using MemberPtr = std::shared_ptr<Member>;

    /// `sitting` is the match's own, and has a value whenever there are members.
    Audience(Services &services, std::string match, const std::optional<Sitting> &sitting);

    /// Refuses a watcher for whom there is no room. A seat with too many devices loses its oldest.
    [[nodiscard]] Result<void> add(PeerPtr peer, std::optional<std::size_t> seat, std::optional<std::size_t> after);
    void remove(const Peer &peer);
    void dismissAll(const Error &why);

    /// Null for a connection that is not a member.
    [[nodiscard]] MemberPtr find(const Peer &peer) const;
    [[nodiscard]] Presence presence() const { return {m_presence.isHere, m_presence.since, m_services.outage()}; }
    [[nodiscard]] online::State state() const;
    [[nodiscard]] Services::Lane lane() const
    {
        return m_sitting && m_sitting->record.isHeavy ? Services::Lane::Slow : Services::Lane::Usual;
    }

    /// Tells everyone that the match has changed. `step` is the message of its new step, if it has one.
    void announce(const Text &step = {});
    void reply(const MemberPtr &member, online::ServerMessage reply);
    /// Sends a message that may be dropped to everyone else who is up to date.
    void relay(const Member &from, const online::ServerMessage &message) const;

    /// Sends whatever the member lacks, as far as its connection has room.
    void update(const MemberPtr &member, const Text &latestStep = {});
    void updateAll();

private:
    void fetch(const MemberPtr &member);
    void notePresence();
    [[nodiscard]] std::size_t countIn(std::optional<std::size_t> seat) const;

    Services &m_services;
    std::string m_match;
    const std::optional<Sitting> &m_sitting;
    std::vector<MemberPtr> m_members;
    Presence m_presence;
};

} // namespace baize::server
