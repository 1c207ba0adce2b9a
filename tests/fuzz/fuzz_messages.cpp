#include "fuzz_messages.h"

#include "online/mirror.h"
#include "server/changes.h"
#include "server/pages/scenes.h"
#include "text/messages.h"
#include "web/hold.h"
#include "web/preview.h"

#include <sstream>

namespace baize {
namespace {

std::shared_ptr<const Physics> physicsOf(const online::Terms &terms)
{
    static const Catalog catalog({Catalog::builtInFolder()});
    return valueOf(online::physicsFor(terms, catalog));
}

void takeReply(std::optional<online::Mirror> &mirror, const std::string &text)
{
    const online::ServerMessage message = online::readServerMessage(text);
    if (const auto *welcome = std::get_if<online::Welcome>(&message))
        mirror.emplace(*welcome);
    if (!mirror)
        return;
    if (const auto *step = std::get_if<online::Step>(&message))
        mirror->take(*step);
    if (const auto *state = std::get_if<online::State>(&message))
        mirror->take(*state);
    if (!mirror->isCurrent())
        return;
    const Snapshot now = mirror->snapshotOf(mirror->latest(), physicsOf(mirror->terms()), {});
    std::ignore = stateToJson(now);
    if (const auto *lineUp = std::get_if<online::LineUp>(&message); lineUp && now.standing().awaitsShot())
        std::ignore = online::readLineUp(Node(lineUp->action), now);
}

/// A match at a server with no disk, and a client that must be able to read all that it would be sent.
class RefereedMatch {
public:
    void take(const online::ClientMessage &message)
    {
        if (const auto *create = std::get_if<online::Create>(&message)) {
            const server::Change opened = server::openMatch(*create, {nullptr, physicsOf(create->terms), 1}, {});
            send(toText(online::Welcome{"match", 0, *opened.next.terms, {}, create->token}));
            install(opened);
        }
        if (!m_sitting)
            return;
        if (const auto *sit = std::get_if<online::Sit>(&message))
            install(server::seatGuest(*m_sitting, *sit, {}));
        if (const auto *say = std::get_if<online::Say>(&message))
            send(toText(server::addChat(*m_sitting, 0, *say).next.record.chat.back().line));
        if (const auto *lineUp = std::get_if<online::LineUp>(&message);
            lineUp && m_sitting->snapshot.standing().awaitsShot())
            std::ignore
                = actionToJson(online::readLineUp(Node(lineUp->action), m_sitting->snapshot), m_sitting->snapshot);
        if (const auto *tried = std::get_if<online::Try>(&message);
            tried && m_sitting->snapshot.standing().awaitsShot()) {
            const Snapshot &now = m_sitting->snapshot;
            const web::Hold hold = web::readHold(Node(tried->hold), now);
            std::ignore = web::previewOf(web::shootFor(hold, now), hold.guide, now);
        }
        if (const auto *act = std::get_if<online::Act>(&message)) {
            for (const std::size_t seat : {0U, 1U})
                std::ignore = attempt([&] { install(server::takeAction(*m_sitting, {}, seat, *act, 2, {})); });
        }
    }

private:
    void install(const server::Change &change)
    {
        m_sitting = change.next;
        if (!change.step.empty())
            send(change.step);
        std::ignore = server::sceneOf(*m_sitting, {});
        send(toText(stateOf(*m_sitting, {}, 0, {})));
    }

    void send(const std::string &text)
    {
        if (const auto read = attempt([&] { takeReply(m_mirror, text); }); !read) {
            fmt::print(stderr, "A client would refuse what the server sent: {}\n", inWords(read.error()));
            std::abort();
        }
    }

    std::optional<server::Sitting> m_sitting;
    std::optional<online::Mirror> m_mirror;
};

} // namespace

void fuzzRequests(const std::string &bytes)
{
    RefereedMatch match;
    std::istringstream lines(bytes);
    for (std::string line; std::getline(lines, line);)
        std::ignore = attempt([&] { match.take(online::readClientMessage(line)); });
}

void fuzzReplies(const std::string &bytes)
{
    std::optional<online::Mirror> mirror;
    std::istringstream lines(bytes);
    for (std::string line; std::getline(lines, line);)
        takeReply(mirror, line);
}

} // namespace baize
