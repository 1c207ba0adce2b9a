#include "client_messages.h"

#include "fields.h"
#include "files/io/storage.h"
#include "protocol_limits.h"
#include "web/hold.h"

namespace baize::online {
namespace {

/// In the order of ClientMessage.
constexpr auto clientTypes
    = std::to_array<std::string_view>({"create", "sit", "join", "act", "aim", "say", "ping", "try", "hint"});
constexpr auto onlineActionNames = std::to_array<std::string_view>({"claim", "rematch", "decline"});

bool wantsScenes(const Node &opening)
{
    const auto scenes = opening.find("scenes");
    return scenes && scenes->flag();
}

Create readCreate(const Node &node)
{
    node.allowOnly({"type", "protocol", "token", "name", "terms", "computer", "scenes"});
    Create create{readToken(node["token"]), readLine(node["name"], longestName), readTerms(node["terms"])};
    if (const auto level = findGiven(node, "computer"))
        create.computer = static_cast<Level>(level->oneOf(levelNames));
    create.wantsScenes = wantsScenes(node);
    return create;
}

Join readJoin(const Node &node)
{
    node.allowOnly({"type", "protocol", "token", "after", "glance", "scenes"});
    Join join{readToken(node["token"])};
    if (const auto after = findGiven(node, "after"))
        join.after = readNumber(*after);
    if (const auto glance = node.find("glance"))
        join.isGlance = glance->flag();
    join.wantsScenes = wantsScenes(node);
    return join;
}

Json opening(Json json, bool wantsScenes)
{
    json["protocol"] = protocolVersion;
    if (wantsScenes)
        json["scenes"] = true;
    return json;
}

struct ClientWriter {
    Json operator()(const Create &create) const
    {
        Json json{{"token", create.token}, {"name", create.name}, {"terms", toJson(create.terms)}};
        if (create.computer)
            json["computer"] = levelNames.at(static_cast<std::size_t>(*create.computer));
        return opening(std::move(json), create.wantsScenes);
    }
    Json operator()(const Sit &sit) const
    {
        return opening({{"invite", sit.invitation}, {"token", sit.token}, {"name", sit.name}}, sit.wantsScenes);
    }
    Json operator()(const Join &join) const
    {
        return opening(
            {{"token", join.token}, {"after", join.after ? Json(*join.after) : Json()}, {"glance", join.isGlance}},
            join.wantsScenes);
    }
    Json operator()(const Act &act) const { return {{"id", act.id}, {"after", act.after}, {"action", act.action}}; }
    Json operator()(const LineUp &lineUp) const { return {{"after", lineUp.after}, {"action", lineUp.action}}; }
    Json operator()(const Say &say) const { return {{"id", say.id}, {"text", say.text}}; }
    Json operator()(const Ping &) const { return Json::object(); }
    Json operator()(const Try &tried) const { return {{"id", tried.id}, {"after", tried.after}, {"hold", tried.hold}}; }
    Json operator()(const AskHint &hint) const { return {{"id", hint.id}, {"after", hint.after}}; }
};

} // namespace

ClientMessage readClientMessage(const std::string &text)
{
    const Json json = parseText(text);
    const Node node(json);
    // First, since nothing else in another version's message need make sense.
    if (node.find("protocol"))
        expectProtocol(node, false);
    const std::string_view type = clientTypes.at(node["type"].oneOf(clientTypes));
    if (type == "create" || type == "sit" || type == "join")
        expectProtocol(node, false);

    if (type == "create")
        return readCreate(node);
    if (type == "sit") {
        node.allowOnly({"type", "protocol", "invite", "token", "name", "scenes"});
        return Sit{readToken(node["invite"]), readToken(node["token"]), readLine(node["name"], longestName),
                   wantsScenes(node)};
    }
    if (type == "join")
        return readJoin(node);
    if (type == "act") {
        node.allowOnly({"type", "id", "after", "action"});
        return Act{readId(node["id"]), readNumber(node["after"]), node["action"].json()};
    }
    if (type == "aim") {
        node.allowOnly({"type", "after", "action"});
        return LineUp{readNumber(node["after"]), node["action"].json()};
    }
    if (type == "say") {
        node.allowOnly({"type", "id", "text"});
        return Say{readId(node["id"]), readLine(node["text"], longestChatLine)};
    }
    if (type == "try") {
        node.allowOnly({"type", "id", "after", "hold"});
        return Try{readId(node["id"]), readNumber(node["after"]), node["hold"].json()};
    }
    if (type == "hint") {
        node.allowOnly({"type", "id", "after"});
        return AskHint{readId(node["id"]), readNumber(node["after"])};
    }
    node.allowOnly({"type"});
    return Ping();
}

std::string toText(const ClientMessage &message)
{
    Json json{{"type", clientTypes.at(message.index())}};
    json.update(std::visit(ClientWriter(), message));
    return toLine(json);
}

Move readMove(const Node &node, const Snapshot &snapshot)
{
    for (std::size_t index = 0; index < onlineActionNames.size(); ++index) {
        if (const auto value = node.find(onlineActionNames.at(index))) {
            node.allowOnly({onlineActionNames.at(index)});
            if (value->json() != true)
                value->refuse(Message::verbatim("true"));
            return static_cast<OnlineAction>(index);
        }
    }
    if (const auto hold = node.find("play")) {
        node.allowOnly({"play"});
        if (!snapshot.standing().awaitsShot())
            throw Failure(Error{snapshot.standing().isOver() ? Error::Code::MatchOver : Error::Code::ChoicePending});
        return web::shootFor(web::readHold(*hold, snapshot), snapshot);
    }
    if (const auto time = node.find("time"))
        time->refuse(PHRASE("Online", "it to be left out, since the server keeps the time"));
    Request request = readRequest(node, snapshot);
    if (!std::holds_alternative<Action>(request.what))
        node["computer"].refuse(PHRASE("Online", "another action, since the server does not play for a person"));
    return std::get<Action>(std::move(request.what));
}

Json toJson(OnlineAction action)
{
    return {{onlineActionNames.at(static_cast<std::size_t>(action)), true}};
}

action::Shoot readLineUp(const Node &node, const Snapshot &snapshot)
{
    std::ignore = node["shoot"];
    const Move move = readMove(node, snapshot);
    const auto *action = std::get_if<Action>(&move);
    if (!action)
        node.refuse(Message::verbatim("shoot"));
    return std::get<action::Shoot>(*action);
}

} // namespace baize::online
