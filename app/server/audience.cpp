#include "audience.h"

#include "pages/scenes.h"

namespace baize::server {

Audience::Audience(Services &services, std::string match, const std::optional<Sitting> &sitting)
    : m_services(services)
    , m_match(std::move(match))
    , m_sitting(sitting)
{
    m_presence.since.fill(services.now());
}

std::size_t Audience::countIn(std::optional<std::size_t> seat) const
{
    return static_cast<std::size_t>(std::ranges::count(m_members, seat, &Member::seat));
}

Result<void> Audience::add(PeerPtr peer, std::optional<std::size_t> seat, const online::Join &join)
{
    if (!seat && countIn(seat) == mostWatchers)
        return fail(Error::Code::ServerFull);
    if (seat && countIn(seat) == mostDevices) {
        const auto oldest = std::ranges::find(m_members, seat, &Member::seat);
        (*oldest)->peer->turnAway(
            {Error::Code::BadInput, PHRASE("Online", "This seat has been opened on too many other devices.")});
        m_members.erase(oldest);
    }
    // A client that is ahead of the server, which has been restored from a backup, is sent the match afresh.
    const std::size_t last = m_sitting->record.step;
    const bool goesOn = join.after && *join.after <= last;
    // A scene is whole in itself, and a page is always sent the last, whose names may have changed.
    const std::size_t next
        = join.wantsScenes ? (goesOn ? std::min(*join.after + 1, last) : last) : (goesOn ? *join.after + 1 : 0);
    m_members.push_back(std::make_shared<Member>(Member{std::move(peer), seat, next, join.wantsScenes}));
    notePresence();
    return {};
}

void Audience::remove(const Peer &peer)
{
    if (std::erase_if(m_members, [&](const MemberPtr &member) { return member->peer.get() == &peer; }) == 0)
        return;
    notePresence();
    announce();
}

void Audience::dismissAll(const Error &why)
{
    for (const MemberPtr &member : std::exchange(m_members, {}))
        member->peer->turnAway(why);
    notePresence();
}

void Audience::notePresence()
{
    for (const std::size_t player : {0U, 1U}) {
        if (const bool isHere = countIn(player) > 0; std::exchange(m_presence.isHere.at(player), isHere) != isHere)
            m_presence.since.at(player) = m_services.now();
    }
}

Audience::MemberPtr Audience::find(const Peer &peer) const
{
    const auto found = std::ranges::find(m_members, &peer, [](const MemberPtr &each) { return each->peer.get(); });
    return found == m_members.end() ? nullptr : *found;
}

online::State Audience::state() const
{
    return stateOf(*m_sitting, presence(), countIn(std::nullopt), m_services.now());
}

const std::string &Audience::addressOf(std::size_t seat) const
{
    return (*std::ranges::find(m_members, std::optional(seat), &Member::seat))->peer->address;
}

void Audience::renewScenes()
{
    for (const MemberPtr &member : m_members)
        member->needsScene = member->wantsScenes;
}

void Audience::announce(const News &news)
{
    for (const MemberPtr &member : m_members) {
        member->needsState = true;
        update(member, news);
    }
}

void Audience::reply(const MemberPtr &member, online::ServerMessage reply)
{
    if (!find(*member->peer))
        return;
    member->replies.push_back(std::move(reply));
    update(member);
}

void Audience::relay(const Member *from, const online::ServerMessage &message) const
{
    const auto text = std::make_shared<const std::string>(toText(message));
    for (const MemberPtr &member : m_members) {
        if (member.get() != from && !member->needsState && member->peer->backlog() == 0)
            member->peer->sendText(text);
    }
}

void Audience::updateAll()
{
    for (const MemberPtr &member : m_members)
        update(member);
}

void Audience::update(const MemberPtr &member, const News &news)
{
    Peer &peer = *member->peer;
    const Record &record = m_sitting->record;
    if (member->isFetching || peer.backlog() > sendWindow)
        return;
    member->nextStep = std::max(member->nextStep, record.first);
    if (std::exchange(member->needsScene, false))
        member->nextStep = std::min(member->nextStep, record.step);
    if (member->wantsScenes && member->nextStep + mostScenesBehind < record.step)
        member->nextStep = record.step - mostScenesBehind;
    if (const Text &latest = member->wantsScenes ? news.scene : news.step; latest && member->nextStep == record.step) {
        peer.sendText(latest);
        ++member->nextStep;
    }
    if (member->nextStep <= record.step) {
        fetch(member);
        return;
    }
    if (std::exchange(member->needsState, false))
        peer.send(state());
    // What the players say is for each other.
    for (const auto &[line, request] : record.chat) {
        if (member->seat && line.number > member->lastLine) {
            member->lastLine = line.number;
            peer.send(line);
        }
    }
    for (const online::ServerMessage &reply : std::exchange(member->replies, {})) {
        --member->waitingRequests;
        peer.send(reply);
    }
}

void Audience::fetch(const MemberPtr &member)
{
    member->isFetching = true;
    const auto read = [&store = m_services.store(), match = m_match, first = member->nextStep, sitting = *m_sitting,
                       wantsScenes = member->wantsScenes, now = m_services.now()] {
        return wantsScenes ? scenesFrom(first, sitting, store, match, now)
                           : store.steps(match, first, sitting.record.step, sendWindow);
    };
    // A member that is still here has kept the audience alive.
    const auto send = [this, weak = std::weak_ptr(member)](Result<std::vector<Store::Step>> steps) {
        const MemberPtr member = weak.lock();
        if (!member)
            return;
        if (!steps) {
            member->peer->turnAway(m_services.unreadable(steps.error()));
            return;
        }
        for (Store::Step &step : *steps) {
            member->peer->sendText(std::make_shared<const std::string>(std::move(step.message)));
            member->nextStep = step.number + 1;
        }
        member->isFetching = false;
        // There are none if a rematch is just taking their place, and then its announcement is still to come.
        if (!steps->empty())
            update(member);
    };
    m_services.run(lane(), read, send);
}

} // namespace baize::server
