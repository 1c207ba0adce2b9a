#include "pooltool.h"

namespace baize {
namespace {

bool isResolver(const Json &json)
{
    constexpr std::array keys{"ball_ball",  "ball_linear_cushion", "ball_circular_cushion", "ball_pocket", "ball_table",
                              "stick_ball", "transition"};
    return std::ranges::any_of(keys, [&](const char *key) { return json.contains(key); });
}

bool isSystem(const Json &json)
{
    // A shot with a stray `cue` has a list of balls, and is better told so by the shot's reader.
    return json.contains("cue") && !(json.contains("balls") && json["balls"].is_array());
}

} // namespace

bool isFromPooltool(const Node &node)
{
    const Json &json = node.json();
    return !json.contains("format") && (isResolver(json) || isSystem(json) || json.contains("multisystem"));
}

std::vector<Node> systemsOf(const Node &node)
{
    if (!isFromPooltool(node) || !node.find("multisystem"))
        return {};
    std::vector<Node> systems = node["multisystem"].items(std::numeric_limits<std::size_t>::max());
    if (systems.empty())
        node["multisystem"].refuse(PHRASE("Files", "at least one system"));
    return systems;
}

Imported importPooltool(const Node &node)
{
    if (!isFromPooltool(node))
        throw InputError(PHRASE(
            "Files",
            "it is not one of pooltool's files; expected a system with its cue, table and balls, or a resolver"));
    const std::vector<Node> systems = systemsOf(node);
    if (systems.empty())
        return isResolver(node.json()) ? importResolver(node) : importSystem(node);
    Imported first = importSystem(systems.front());
    if (systems.size() > 1)
        first.notes.push_back(
            PHRASE("Files", "this is the first of {0} shots in the file; baize-sim import writes them all")
                .with(systems.size()));
    return first;
}

} // namespace baize
