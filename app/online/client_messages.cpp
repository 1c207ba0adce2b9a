#include "client_messages.h"

#include "fields.h"
#include "files/io/storage.h"
#include "protocol_limits.h"

namespace baize::online {
namespace {

/// In the order of ClientMessage.
constexpr auto clientTypes = std::to_array<std::string_view>({"create", "sit", "join", "act", "aim", "say", "ping"});
constexpr auto onlineActionNames = std::to_array<std::string_view>({"claim", "rematch", "decline"});

Join readJoin(const Node &node)
{
    node.allowOnly({"type", "protocol", "token", "after", "glance"});
    Join join{readToken(node["token"])};
    if (const auto after = findGiven(node, "after"))
        join.after = readNumber(*after);
    if (const auto glance = node.find("glance"))
        join.isGlance = glance->flag();
    return join;
}

struct ClientWriter {
    Json operator()(const Create &create) const
    {
        return {{"protocol", protocolVersion},
                {"token", create.token},
                {"name", create.name},
                {"terms", toJson(create.terms)}};
    }
    Json operator()(const Sit &sit) const
    {
        return {{"protocol", protocolVersion}, {"invite", sit.invitation}, {"token", sit.token}, {"name", sit.name}};
    }
    Json operator()(const Join &join) const
    {
        return {{"protocol", protocolVersion},
                {"token", join.token},
                {"after", join.after ? Json(*join.after) : Json()},
                {"glance", join.isGlance}};
    }
    Json operator()(const Act &act) const { return {{"id", act.id}, {"after", act.after}, {"action", act.action}}; }
    Json operator()(const LineUp &lineUp) const { return {{"after", lineUp.after}, {"action", lineUp.action}}; }
    Json operator()(const Say &say) const { return {{"id", say.id}, {"text", say.text}}; }
    Json operator()(const Ping &) const { return Json::object(); }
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

    if (type == "create") {
        node.allowOnly({"type", "protocol", "token", "name", "terms"});
        return Create{readToken(node["token"]), readLine(node["name"], longestName), readTerms(node["terms"])};
    }
    if (type == "sit") {
        node.allowOnly({"type", "protocol", "invite", "token", "name"});
        return Sit{readToken(node["invite"]), readToken(node["token"]), readLine(node["name"], longestName)};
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
    if (const auto time = node.find("time"))
        time->refuse(PHRASE("Online", "it to be left out, since the server keeps the time"));
    Request request = readRequest(node, snapshot);
    if (!std::holds_alternative<Action>(request.what))
        node["computer"].refuse(PHRASE("Online", "another action, since the server does not think for a player"));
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
