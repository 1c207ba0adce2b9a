#include "replay_file.h"

#include "profile_file.h"
#include "state_json.h"

#include <nlohmann/json.hpp>

#include <map>

namespace baize {
namespace {

constexpr auto endNames = std::to_array<std::string_view>({"rest", "event_limit"});
constexpr double longestShot = 1e15; // s

/// The ids of what an event of this type can hit.
std::vector<std::string_view> featureIds(const Table &table, EventType type)
{
    std::vector<std::string_view> ids;
    const auto addAll = [&](const auto &features) {
        for (const auto &feature : features)
            ids.emplace_back(feature.id);
    };
    if (type == EventType::LinearCushion)
        addAll(table.geometry().lines);
    else if (type == EventType::CircularCushion)
        addAll(table.geometry().arcs);
    else if (type == EventType::Pocket)
        addAll(table.geometry().pockets);
    else if (type == EventType::Surface)
        addAll(table.surfaces());
    return ids;
}

class EventReader {
public:
    EventReader(const Layout &layout, Outcome &outcome)
        : m_layout(layout)
        , m_outcome(outcome)
    {
        for (std::size_t ball = 0; ball < layout.labels.size(); ++ball)
            m_balls[layout.id(ball)] = ball;
    }

    [[nodiscard]] std::size_t ball(const Node &id) const
    {
        const auto found = m_balls.find(id.id());
        return found != m_balls.end() ? found->second : readBallId(id, m_layout);
    }

    void read(const Node &node)
    {
        node.allowOnly({"time", "type", "feature", "flags", "balls", "pairs", "cushions"});
        Event event;
        event.time = node["time"].number(m_outcome.events.empty() ? 0 : m_outcome.events.back().time, longestShot, "s");
        event.type = static_cast<EventType>(node["type"].oneOf(eventTypeNames()));
        if (infoOf(event.type).group == EventGroup::Cushion || event.type == EventType::Pocket
            || event.type == EventType::Surface)
            event.feature = feature(node["feature"], event.type);
        readChanges(node["balls"], event);

        const bool isStrike = event.type == EventType::Strike;
        const auto pairs = event.type == EventType::Cluster ? node["pairs"] : node.find("pairs");
        readList(isStrike || event.type == EventType::Cluster ? pairs : std::nullopt, m_outcome.pairs, event.firstPair,
                 event.pairCount, [&](const Node &item) { return pair(item); });
        readList(node.find("cushions"), m_outcome.touches, event.firstTouch, event.touchCount,
                 [&](const Node &item) { return touch(item); });
        readList(node.find("flags"), m_outcome.flags, event.firstFlag, event.flagCount,
                 [](const Node &item) { return item.text(); });
        m_outcome.events.push_back(event);
    }

private:
    /// Appends a list, if there is one, to one of the outcome's arrays, and notes where it lies.
    template <class Item, class Read>
    static void readList(const std::optional<Node> &list, std::vector<Item> &all, std::uint32_t &first,
                         std::uint32_t &count, const Read &read)
    {
        first = static_cast<std::uint32_t>(all.size());
        if (list)
            std::ranges::transform(list->items(10 * mostBalls), std::back_inserter(all), read);
        count = static_cast<std::uint32_t>(all.size()) - first;
    }

    [[nodiscard]] int feature(const Node &id, EventType type) const
    {
        const auto ids = featureIds(m_layout.table, type);
        const auto found = std::ranges::find(ids, id.id());
        if (found == ids.end())
            id.refuse(PHRASE("Files", "the id of such a part of the shot's table"));
        return static_cast<int>(found - ids.begin());
    }

    [[nodiscard]] BallPair pair(const Node &node) const
    {
        const auto ids = node.items(2);
        if (ids.size() != 2)
            node.refuse(PHRASE("Files", "two ids"));
        return {ball(ids[0]), ball(ids[1])};
    }

    [[nodiscard]] CushionTouch touch(const Node &node) const
    {
        constexpr std::array types{EventType::LinearCushion, EventType::CircularCushion};

        node.allowOnly({"id", "type", "feature"});
        const EventType type = types.at(node["type"].oneOf(std::array{infoOf(types[0]).name, infoOf(types[1]).name}));
        return {ball(node["id"]), type, feature(node["feature"], type)};
    }

    void readChanges(const Node &list, Event &event)
    {
        readList(list, m_outcome.changes, event.firstChange, event.changeCount, [&](const Node &change) {
            change.allowOnly({"id", "before", "after"});
            return BallChange{ball(change["id"]), readState(change["before"]), readState(change["after"])};
        });
        const std::size_t fewest = infoOf(event.type).group == EventGroup::Balls ? 2 : 1;
        const bool mayHaveMore = event.type == EventType::Cluster || event.type == EventType::Strike
                                 || infoOf(event.type).group == EventGroup::Cushion;
        if (event.changeCount < fewest || (event.changeCount > fewest && !mayHaveMore))
            list.refuse(PHRASE("Files", "two balls for ball_ball, two or more for cluster, one or more for strike "
                                        "or a cushion, and otherwise one"));
    }

    const Layout &m_layout;
    Outcome &m_outcome;
    std::map<std::string, std::size_t> m_balls;
};

Json eventToJson(const Layout &layout, const Outcome &outcome, const Event &event)
{
    Json json = Json::object();
    json["time"] = event.time;
    json["type"] = infoOf(event.type).name;
    if (event.feature >= 0)
        json["feature"] = featureOf(layout.table, event);
    for (const std::string &flag : outcome.flagsOf(event))
        json["flags"].push_back(flag);
    for (const BallChange &change : outcome.changesOf(event)) {
        Json &ball = json["balls"].emplace_back();
        ball["id"] = layout.id(change.ball);
        ball["before"] = withState({}, change.before);
        ball["after"] = withState({}, change.after);
    }
    for (const BallPair &pair : outcome.pairsOf(event))
        json["pairs"].push_back(Json::array({layout.id(pair.first), layout.id(pair.second)}));
    for (const auto &[ball, type, feature] : outcome.touchesOf(event))
        json["cushions"].push_back({{"id", layout.id(ball)},
                                    {"type", infoOf(type).name},
                                    {"feature", featureOf(layout.table, {.type = type, .feature = feature})}});
    return json;
}

Json withEnding(Json json, const Layout &layout, const Outcome &outcome)
{
    json.get_ref<Json::object_t &>().reserve(json.size() + 3); // or growing would copy every state
    Json &states = json["final"] = Json::array();
    for (std::size_t ball = 0; ball < layout.labels.size(); ++ball)
        states.push_back(withState({{"id", layout.id(ball)}}, outcome.finalStates[ball]));
    json["duration"] = outcome.duration;
    json["end"] = endNames.at(outcome.end == End::Rest ? 0 : 1);
    return json;
}

} // namespace

bool isReplay(const Node &node)
{
    return isSameName(node.textOr("format"), "baize-replay");
}

PlayedShot readReplay(const Node &node)
{
    node.expectFormat("baize-replay", 1);
    if (node.find("event_count"))
        throw InputError(
            PHRASE("Files", "this is a summary, with no events to play; run the shot again without --summary"));
    node.allowOnly({"format", "version", "shot", "events", "final", "duration", "end"});
    PlayedShot file{readShot(node["shot"], defaultProfiles()), {}};
    Outcome &outcome = file.outcome;
    EventReader reader(file.shot.layout, outcome);
    for (const Node &event : node["events"].items(std::numeric_limits<std::uint32_t>::max()))
        reader.read(event);
    outcome.eventCount = outcome.events.size();
    outcome.duration
        = node["duration"].number(outcome.events.empty() ? 0 : outcome.events.back().time, longestShot, "s");
    outcome.end = static_cast<End>(node["end"].oneOf(endNames));

    std::map<std::size_t, BallState> states;
    for (const Node &state : node["final"].items(mostBalls))
        states[reader.ball(state["id"])] = readState(state);
    if (states.size() != file.shot.layout.balls.size())
        node["final"].refuse(PHRASE("Files", "an entry for every ball"));
    for (const auto &[ball, state] : states)
        outcome.finalStates.push_back(state);
    return file;
}

Json replayToJson(const ShotSetup &shot, const Outcome &outcome)
{
    Json json = {{"format", "baize-replay"}, {"version", 1}};
    // An object's values are copied whenever it outgrows its storage, and these two are large.
    json.get_ref<Json::object_t &>().reserve(8);
    json["shot"] = toJson(shot);
    Json &events = json["events"] = Json::array();
    for (const Event &event : outcome.events)
        events.push_back(eventToJson(shot.layout, outcome, event));
    return withEnding(std::move(json), shot.layout, outcome);
}

Json summaryToJson(const ShotSetup &shot, const Outcome &outcome)
{
    Json json = {{"format", "baize-replay"}, {"version", 1}};
    if (!shot.name.empty())
        json["name"] = shot.name;
    json["event_count"] = outcome.eventCount;
    return withEnding(std::move(json), shot.layout, outcome);
}

} // namespace baize
