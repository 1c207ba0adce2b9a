#include "room.h"

#include "online/terms_words.h"
#include "pages/scenes.h"
#include "secrets.h"
#include "stored_match.h"

namespace baize::server {
namespace {

std::string seatInLog(std::optional<std::size_t> seat)
{
    return seat ? fmt::format("seat={}", *seat) : "seat=watcher";
}

} // namespace

Room::Room(Services &services, Thinker &thinker, std::string id)
    : m_services(services)
    , m_id(std::move(id))
    , m_audience(services, m_id, m_sitting)
    , m_aids(services, thinker, m_audience, m_sitting)
    , m_computer(thinker, m_audience)
{
}

void Room::log(std::string_view event, std::string_view details) const
{
    m_services.log(fmt::format("{} match={}{}{}", event, m_id, details.empty() ? "" : " ", details));
}

void Room::turnAway(Peer &peer, const Error &why) const
{
    log("refused", fmt::format("code={}", online::nameOf(why.code)));
    peer.turnAway(why);
}

void Room::enqueue(std::function<void()> task)
{
    m_tasks.push_back(std::move(task));
    proceed();
}

void Room::proceed()
{
    while (!m_isBusy && !m_tasks.empty()) {
        const auto task = std::move(m_tasks.front());
        m_tasks.pop_front();
        task();
    }
}

void Room::whenLoaded(const PeerPtr &peer, std::function<void()> task)
{
    enqueue([this, peer, task = std::move(task)] {
        if (m_sitting) {
            task();
            return;
        }
        m_isBusy = true;
        m_services.run(
            Services::Lane::Usual,
            [&services = m_services, id = m_id, now = m_services.now()] {
                return loadMatch(services.store(), services.catalog(), id, now);
            },
            [this, self = shared_from_this(), peer, task](Result<std::optional<Sitting>> loaded) {
                m_isBusy = false;
                if (loaded) {
                    m_sitting = std::move(*loaded);
                    task();
                } else {
                    turnAway(*peer, m_services.unreadable(loaded.error()));
                }
                proceed();
            });
    });
}

void Room::change(const Maker &make, const Hashes &hashes, const Store::Done &done)
{
    struct Made {
        Change change;
        Store::Write write;
        Text scene;
    };

    m_isBusy = true;
    const auto finish = [this, self = shared_from_this(), done](const Result<void> &result) {
        m_isBusy = false;
        // A player must not lose a shot on time because the server could not store it.
        if (!result && result.error().code == Error::Code::CannotStore && m_sitting) {
            refillClock(*m_sitting, m_services.now());
            m_audience.announce();
        }
        done(result);
        proceed();
    };
    const auto work = [make, sitting = m_sitting, id = m_id, wantsScenes = m_audience.wantsScenes()] {
        Change made = make(sitting);
        Store::Write write = writeFor(id, made);
        Text scene;
        if (wantsScenes && !made.step.empty())
            scene = std::make_shared<const std::string>(sceneOf(made.next, made.next.record.movedAt));
        return Made{std::move(made), std::move(write), std::move(scene)};
    };
    m_services.run(m_audience.lane(), work, [this, finish, make, hashes, done](Result<Made> made) {
        if (!made) {
            const bool isOurs = made.error().code == Error::Code::CannotWrite; // and names a file of the server's
            finish(tl::unexpected(isOurs ? m_services.unreadable(made.error()) : made.error()));
        } else if (made->change.isTooHeavy) {
            log("heavy");
            m_sitting->record.isHeavy = true;
            change(make, hashes, done);
        } else if (made->change.event.empty()) {
            finish({});
        } else {
            made->write.hashes = hashes;
            const auto next = std::make_shared<Change>(std::move(made->change));
            m_services.write(std::move(made->write),
                             [this, finish, next, scene = made->scene](const Result<void> &stored) {
                                 if (stored)
                                     install(std::move(*next), scene);
                                 finish(stored);
                             });
        }
    });
}

void Room::install(Change change, Text scene)
{
    if (m_sitting && m_sitting->record.names != change.next.record.names)
        m_audience.renewScenes();
    m_sitting = std::move(change.next);
    log(change.event, fmt::format("step={}", m_sitting->record.step));
    if (!change.step.empty() && m_sitting->snapshot.phase == Snapshot::Phase::Over)
        log("over", fmt::format("winner={}", m_sitting->snapshot.rack().winner.value_or(0)));
    m_audience.announce(
        {change.step.empty() ? nullptr : std::make_shared<std::string>(std::move(change.step)), std::move(scene)});
}

void Room::create(const PeerPtr &peer, online::Create create)
{
    whenLoaded(peer, [this, peer, create = std::move(create)] {
        const online::Join join{.token = create.token, .wantsScenes = create.wantsScenes};
        if (m_sitting) {
            admit(peer, 0, join);
            return;
        }
        const auto make = [&services = m_services, id = m_id, create, now = m_services.now()](const auto &) {
            return openMatch(create, surroundingsFor(services.store(), services.catalog(), id, create.terms), now);
        };
        change(make,
               {{hashOf(create.token), Role::Host},
                {hashOf(invitationOf(create.token)), Role::Invitee},
                {hashOf(watchTokenOf(create.token)), Role::Watcher}},
               [this, peer, join](const Result<void> &made) {
                   made ? admit(peer, 0, join) : turnAway(*peer, made.error());
               });
    });
}

void Room::sit(const PeerPtr &peer, online::Sit sit)
{
    whenLoaded(peer, [this, peer, sit = std::move(sit)] {
        if (!m_sitting) {
            turnAway(*peer, {Error::Code::UnknownLink});
            return;
        }
        change([sit, now = m_services.now()](const auto &sitting) { return seatGuest(*sitting, sit, now); },
               {{hashOf(sit.token), Role::Guest}, {hashOf(watchTokenOf(sit.token)), Role::Watcher}},
               [this, peer, join = online::Join{.token = sit.token, .wantsScenes = sit.wantsScenes}](
                   const Result<void> &seated) { seated ? admit(peer, 1, join) : turnAway(*peer, seated.error()); });
    });
}

void Room::join(const PeerPtr &peer, Role role, online::Join join)
{
    whenLoaded(peer, [this, peer, role, join = std::move(join)] {
        if (!m_sitting || m_services.now() >= m_sitting->record.expiresAt()) {
            turnAway(*peer, {Error::Code::UnknownLink});
        } else if (role != Role::Invitee) {
            admit(peer, role == Role::Watcher ? std::nullopt : std::optional<std::size_t>(role == Role::Guest), join);
        } else if (const auto free = attempt([&] { expectFreeSeat(*m_sitting, m_services.now()); }); !free) {
            turnAway(*peer, free.error());
        } else {
            invite(peer);
        }
    });
}

void Room::invite(const PeerPtr &peer)
{
    const auto word
        = [&catalog = m_services.catalog(),
           bare = online::Invitation{*m_sitting->terms, m_sitting->record.names[0], m_sitting->record.index}] {
              online::Invitation invitation = bare;
              invitation.words = online::termsInWords(bare, catalog);
              return invitation;
          };
    m_services.run(Services::Lane::Usual, word, [peer](const Result<online::Invitation> &invitation) {
        peer->send(invitation ? online::ServerMessage(*invitation) : online::Refused{{}, invitation.error()});
        peer->close();
    });
}

void Room::admit(const PeerPtr &peer, std::optional<std::size_t> seat, const online::Join &join)
{
    const bool wasDeserted = !m_audience.presence().isAnyoneHere();
    if (const auto added = join.isGlance ? Result<void>() : m_audience.add(peer, seat, join); !added) {
        turnAway(*peer, added.error());
        return;
    }
    const bool mayInvite = seat == 0 && !m_sitting->record.isFull();
    peer->send(online::Welcome{m_id, seat, *m_sitting->terms, mayInvite ? invitationOf(join.token) : std::string(),
                               seat ? watchTokenOf(join.token) : join.token});
    if (join.isGlance) {
        peer->send(m_audience.state());
        peer->close();
        return;
    }
    log("joined", seatInLog(seat));
    if (seat && wasDeserted) // the clock does not run for an empty table
        refillClock(*m_sitting, m_services.now());
    m_audience.announce();
}

/// Returns the member if it may make a request, and otherwise refuses the request.
Audience::MemberPtr Room::playerFor(Peer &peer, const std::string &request)
{
    Audience::MemberPtr member = m_audience.find(peer);
    const auto refusal = !member                                          ? Error::Code::Stale
                         : !member->seat                                  ? Error::Code::OnlyWatching
                         : member->waitingRequests == mostWaitingRequests ? Error::Code::TooFast
                                                                          : std::optional<Error::Code>();
    if (!refusal) {
        ++member->waitingRequests;
        return member;
    }
    log("refused", fmt::format("code={}", online::nameOf(*refusal)));
    peer.send(online::Refused{request, {*refusal}});
    return nullptr;
}

Store::Done Room::answering(const Audience::MemberPtr &member, std::string request)
{
    return [this, member, request = std::move(request)](const Result<void> &result) {
        if (result) {
            m_audience.reply(member, online::Done{request});
            return;
        }
        log("refused", fmt::format("{} code={}", seatInLog(member->seat), online::nameOf(result.error().code)));
        m_audience.reply(member, online::Refused{request, result.error()});
    };
}

void Room::act(Peer &peer, online::Act act)
{
    const auto member = playerFor(peer, act.id);
    if (!member)
        return;
    // It is timed by when it came, however long it then waits.
    enqueue([this, member, act = std::move(act), now = m_services.now()] {
        const auto make = [act, now, player = *member->seat, presence = m_audience.presence()](const auto &sitting) {
            return takeAction(*sitting, presence, player, act, secretSeed(), now);
        };
        change(make, {}, answering(member, act.id));
    });
}

void Room::say(Peer &peer, online::Say say)
{
    const auto member = playerFor(peer, say.id);
    if (!member)
        return;
    if (!m_chatter.at(*member->seat).spend(m_services.now())) {
        answering(member, say.id)(fail(Error::Code::TooFast));
        return;
    }
    enqueue([this, member, say = std::move(say)] {
        change([say, player = *member->seat](const auto &sitting) { return addChat(*sitting, player, say); }, {},
               answering(member, say.id));
    });
}

void Room::lineUp(const Peer &peer, const online::LineUp &lineUp)
{
    const auto member = m_audience.find(peer);
    if (!member || lineUp.after != m_sitting->record.step)
        return;
    const Snapshot &now = m_sitting->snapshot;
    if (!now.standing().awaitsShot() || member->seat != now.rack().turn)
        return;
    // It is read and written afresh, so that one client cannot use it to send another what it likes.
    if (const auto shoot = attempt([&] { return online::readLineUp(Node(lineUp.action), now); }))
        m_audience.relay(member.get(), online::LineUp{lineUp.after, actionToJson(*shoot, now).value()});
}

void Room::preview(const Peer &peer, online::Try tried)
{
    if (const auto member = m_audience.find(peer))
        m_aids.preview(member, std::move(tried));
}

void Room::hint(Peer &peer, const online::AskHint &hint)
{
    if (const auto member = playerFor(peer, hint.id)) {
        m_aids.hint(member, hint.after,
                    [self = shared_from_this(), answer = answering(member, hint.id)](const Result<void> &result) {
                        answer(result);
                    });
    }
}

void Room::drained(const Peer &peer)
{
    if (const auto member = m_audience.find(peer))
        m_audience.update(member);
}

/// In its turn, since the connection may still be on its way in.
void Room::leave(const PeerPtr &peer)
{
    enqueue([this, peer] {
        if (const auto member = m_audience.find(*peer))
            log("left", seatInLog(member->seat));
        m_audience.remove(*peer);
    });
}

void Room::tick()
{
    const Time now = m_services.now();
    if (m_isBusy || !m_sitting)
        return;
    const Record &record = m_sitting->record;
    const bool hasStepsLeft = record.step - record.first < online::mostSteps;
    if (now >= record.expiresAt()) {
        m_audience.dismissAll({Error::Code::UnknownLink});
    } else if (hasStepsLeft && m_audience.presence().isAnyoneHere() && isOutOfTime(*m_sitting, now)) {
        change([now](const auto &sitting) { return callTime(*sitting, now); }, {}, [](const Result<void> &) {});
    } else if (const auto action = hasStepsLeft ? m_computer.advance(*m_sitting, now) : std::nullopt) {
        change([action = *action, now](const auto &sitting) { return takeComputerAction(*sitting, action, now); }, {},
               [this](const Result<void> &taken) {
                   if (!taken && taken.error().code != Error::Code::CannotStore)
                       m_computer.giveUp();
               });
    }
    m_audience.updateAll();
}

} // namespace baize::server
