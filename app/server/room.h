#pragma once

#include "allowance.h"
#include "changes.h"
#include "computer/computer_seat.h"
#include "pages/page_aids.h"

#include <deque>

namespace baize::server {

/// One match, while anybody is connected to it. It takes requests one at a time: each is ruled on, then stored, and
/// only then shown to anyone.
class Room : public std::enable_shared_from_this<Room> {
public:
    Room(Services &services, Thinker &thinker, std::string id);

    // The three ways in.
    void create(const PeerPtr &peer, online::Create create);
    void sit(const PeerPtr &peer, online::Sit sit);
    void join(const PeerPtr &peer, Role role, online::Join join);

    void act(Peer &peer, online::Act act);
    void say(Peer &peer, online::Say say);
    void lineUp(const Peer &peer, const online::LineUp &lineUp);
    void preview(const Peer &peer, online::Try tried);
    void hint(Peer &peer, const online::AskHint &hint);

    void drained(const Peer &peer);
    void leave(const PeerPtr &peer);

    /// Calls time on a shot, plays for the computer, and ends a match that has expired.
    void tick();

private:
    using Maker = std::function<Change(const std::optional<Sitting> &)>;
    using Hashes = std::vector<std::pair<QByteArray, Role>>;

    void enqueue(std::function<void()> task);
    void proceed();
    void whenLoaded(const PeerPtr &peer, std::function<void()> task);
    void change(const Maker &make, const Hashes &hashes, const Store::Done &done);
    void install(Change change, Text scene);
    void invite(const PeerPtr &peer);
    void admit(const PeerPtr &peer, std::optional<std::size_t> seat, const online::Join &join);
    [[nodiscard]] Audience::MemberPtr playerFor(Peer &peer, const std::string &request);
    [[nodiscard]] Store::Done answering(const Audience::MemberPtr &member, std::string request);
    void turnAway(Peer &peer, const Error &why) const;
    void log(std::string_view event, std::string_view details = {}) const;

    Services &m_services;
    std::string m_id;
    std::optional<Sitting> m_sitting;
    Audience m_audience;
    PageAids m_aids;
    ComputerSeat m_computer;
    std::deque<std::function<void()>> m_tasks;
    bool m_isBusy = false;
    std::array<Allowance, 2> m_chatter{Allowance(chatRate), Allowance(chatRate)};
};

} // namespace baize::server
