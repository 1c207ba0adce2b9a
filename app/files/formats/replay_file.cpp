#include "replay_file.h"

#include "files/io/documents.h"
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

bool mayHaveManyBalls(EventType type)
{
    return type == EventType::Cluster || type == EventType::Strike || infoOf(type).group == EventGroup::Cushion;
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

        const auto pairs = event.type == EventType::Cluster ? node["pairs"] : node.find("pairs");
        readList(mayHaveManyBalls(event.type) ? pairs : std::nullopt, m_outcome.pairs, event.firstPair, event.pairCount,
                 [&](const Node &item) { return pair(item); });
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
        if (event.changeCount < fewest || (event.changeCount > fewest && !mayHaveManyBalls(event.type)))
            list.refuse(PHRASE("Files", "two balls for ball_ball, two or more for cluster, one or more for strike "
                                        "or a cushion, and otherwise one"));
    }

    const Layout &m_layout;
    Outcome &m_outcome;
    std::map<std::string, std::size_t> m_balls;
};

void writeEvent(JsonText &out, const Layout &layout, const Outcome &outcome, const Event &event)
{
    out.raw(R"({"time":)").number(event.time).raw(R"(,"type":)").text(infoOf(event.type).name);
    if (event.feature >= 0)
        out.raw(R"(,"feature":)").text(featureOf(layout.table, event));
    if (event.flagCount > 0)
        out.raw(R"(,"flags":)").list(outcome.flagsOf(event), [&](const std::string &flag) { out.text(flag); });
    out.raw(R"(,"balls":)").list(outcome.changesOf(event), [&](const BallChange &change) {
        writeState(out.raw(R"({"id":)").text(layout.id(change.ball)).raw(R"(,"before":{)"), change.before);
        writeState(out.raw(R"(},"after":{)"), change.after).raw("}}");
    });
    if (event.pairCount > 0) {
        out.raw(R"(,"pairs":)").list(outcome.pairsOf(event), [&](const BallPair &pair) {
            out.raw("[").text(layout.id(pair.first)).raw(",").text(layout.id(pair.second)).raw("]");
        });
    }
    if (event.touchCount > 0) {
        out.raw(R"(,"cushions":)").list(outcome.touchesOf(event), [&](const CushionTouch &touch) {
            out.raw(R"({"id":)").text(layout.id(touch.ball)).raw(R"(,"type":)").text(infoOf(touch.type).name);
            out.raw(R"(,"feature":)")
                .text(featureOf(layout.table, {.type = touch.type, .feature = touch.feature}))
                .raw("}");
        });
    }
    out.raw("}");
}

std::string withEnding(JsonText &out, const Layout &layout, const Outcome &outcome)
{
    std::size_t ball = 0;
    out.raw(R"(,"final":)").list(outcome.finalStates, [&](const BallState &state) {
        writeState(out.raw(R"({"id":)").text(layout.id(ball++)).raw(","), state).raw("}");
    });
    out.raw(R"(,"duration":)")
        .number(outcome.duration)
        .raw(R"(,"end":)")
        .text(endNames.at(outcome.end == End::Rest ? 0 : 1));
    return out.raw("}").finished();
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

std::string replayToLine(const ShotSetup &shot, const Outcome &outcome)
{
    JsonText out;
    writeShot(out.raw(R"({"format":"baize-replay","version":1,"shot":)"), shot);
    out.raw(R"(,"events":)").list(outcome.events, [&](const Event &event) {
        writeEvent(out, shot.layout, outcome, event);
    });
    return withEnding(out, shot.layout, outcome);
}

Json replayToJson(const ShotSetup &shot, const Outcome &outcome)
{
    return parse(Document{replayToLine(shot, outcome)});
}

std::string summaryToLine(const ShotSetup &shot, const Outcome &outcome, const Contacts &contacts)
{
    JsonText out;
    const auto write = [&](const Contacts::Contact &contact) {
        out.raw(R"({"time":)").number(contact.time).raw(R"(,"ball":)").text(shot.layout.id(contact.ball));
        if (contact.feature >= 0)
            out.raw(R"(,"feature":)")
                .text(featureOf(shot.layout.table, {.type = contact.type, .feature = contact.feature}));
        out.raw("}");
    };
    out.raw(R"({"format":"baize-replay","version":1)");
    if (!shot.name.empty())
        out.raw(R"(,"name":)").text(shot.name);
    out.raw(R"(,"event_count":)").raw(std::to_string(outcome.eventCount)).raw(R"(,"first_contact":)");
    if (contacts.first)
        write(*contacts.first);
    else
        out.raw("null");
    out.raw(R"(,"cushions":)").list(contacts.cushions, write).raw(R"(,"pots":)").list(contacts.pots, write);
    return withEnding(out, shot.layout, outcome);
}

} // namespace baize
