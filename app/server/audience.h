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
        bool wantsScenes;
        std::size_t lastLine = 0;
        bool needsState = true;
        bool needsScene = false; ///< the last one again
        bool isFetching = false;
        std::size_t waitingRequests = 0;
        std::vector<online::ServerMessage> replies = {}; ///< they follow the state that shows what came of them
        bool isPreviewing = false;
        std::optional<online::Try> nextTry = {}; ///< only the latest waits
    };
    using MemberPtr = std::shared_ptr<Member>;

    /// The messages of a new step. There is a scene only if some member wanted scenes when it was made.
    struct News {
        Text step;
        Text scene;
    };

    /// `sitting` is the match's own, and has a value whenever there are members.
    Audience(Services &services, std::string match, const std::optional<Sitting> &sitting);

    /// Refuses a watcher for whom there is no room. A seat with too many devices loses its oldest.
    [[nodiscard]] Result<void> add(PeerPtr peer, std::optional<std::size_t> seat, const online::Join &join);
    void remove(const Peer &peer);
    void dismissAll(const Error &why);

    /// Null for a connection that is not a member.
    [[nodiscard]] MemberPtr find(const Peer &peer) const;
    [[nodiscard]] Presence presence() const { return {m_presence.isHere, m_presence.since, m_services.outage()}; }
    [[nodiscard]] online::State state() const;
    [[nodiscard]] bool wantsScenes() const { return std::ranges::any_of(m_members, &Member::wantsScenes); }
    /// Somebody must be connected to that seat.
    [[nodiscard]] const std::string &addressOf(std::size_t seat) const;
    [[nodiscard]] Services::Lane lane() const
    {
        return m_sitting && m_sitting->record.isHeavy ? Services::Lane::Slow : Services::Lane::Usual;
    }

    /// Tells everyone that the match has changed.
    void announce(const News &news = {});
    /// Has the last scene sent again, since the words in it have changed.
    void renewScenes();
    void reply(const MemberPtr &member, online::ServerMessage reply);
    /// Sends a message that may be dropped to everyone else who is up to date.
    void relay(const Member *from, const online::ServerMessage &message) const;

    /// Sends whatever the member lacks, as far as its connection has room.
    void update(const MemberPtr &member, const News &news = {});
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
