#include "match_file.h"

#include "game/overlaps.h"
#include "state_json.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace baize {
namespace {

constexpr auto handNames = std::to_array<std::string_view>({"none", "anywhere", "kitchen", "d"});
constexpr int largest = std::numeric_limits<int>::max();
constexpr int largestScore = 1'000'000;

std::size_t readIndex(const Node &node, std::size_t count)
{
    return static_cast<std::size_t>(node.integer(0, static_cast<int>(count) - 1));
}

std::uint64_t readSeed(const Node &node)
{
    return static_cast<std::uint64_t>(node.number(0, 0x1p53));
}

std::vector<Node> readPair(const Node &node)
{
    auto items = node.items(2);
    if (items.size() != 2)
        node.refuse("one for each player");
    return items;
}

std::array<int, 2> readScores(const Node &node)
{
    const auto items = readPair(node);
    return {items[0].integer(0, largestScore), items[1].integer(0, largestScore)};
}

class MatchReader {
public:
    explicit MatchReader(const MatchSetup &setup)
        : m_setup(setup)
        , m_fresh(setup.game->rackUp(*setup.table, 0, 0).layout)
    {
    }

    [[nodiscard]] MatchStep step(const Node &node, const MatchStep *before) const
    {
        node.allowOnly({"ruling", "foul", "event", "wins", "rack", "options", "call", "replay"});
        MatchStep step{Standing{Verdict{rack(node["rack"]), node["ruling"].text(), node["foul"].flag()},
                                readScores(node["wins"])}};
        Verdict &verdict = step.standing.verdict;
        for (const Node &option : node["options"].items(10)) {
            verdict.options.push_back({option["text"].text(), rack(option["rack"]), option["ruling"].text()});
            expectPlayable(verdict.options.back().rack, option["rack"]);
        }
        if (verdict.options.empty() && !verdict.rack.winner)
            expectPlayable(verdict.rack, node["rack"]);
        const auto replay = node.find("replay");
        if (!replay)
            return step;

        step.shot = std::make_shared<ReplayFile>(readReplay(*replay));
        const Layout &layout = step.shot->shot.layout;
        if (!before || layout.ids != before->standing.rack().layout.ids)
            throw InputError(fmt::format("{} does not have the balls of the step before", replay->path()));
        if (const auto event = node.find("event"))
            verdict.event = readIndex(*event, step.shot->outcome.events.size());
        const Node call = node["call"];
        call.allowOnly({"ball", "pocket", "declared"});
        step.call.declared = call["declared"].flag();
        if (const auto ball = call.find("ball"))
            step.call.ball = readBallId(*ball, layout);
        if (const auto pocket = call.find("pocket"))
            step.call.pocket = readIndex(*pocket, m_fresh.table.geometry().pockets.size());
        return step;
    }

private:
    void expectPlayable(const Rack &rack, const Node &node) const
    {
        const Turn turn = m_setup.game->turn(rack);
        if (turn.ballsOn.empty() || !rack.layout.isUp(turn.cueBall))
            throw InputError(fmt::format("{} lacks a cue ball or a ball to play at", node.path()));
    }

    [[nodiscard]] Layout layout(const Node &list) const
    {
        Layout layout = emptyLayout(*m_setup.table);
        for (const Node &ball : list.items(m_fresh.ids.size())) {
            ball.allowOnly({"id", "position", "out"});
            layout.add(ball["id"].id(), ball["position"].vector(2, 2, 100, "m"));
            BallState &state = layout.balls.back().state;
            if (const auto out = ball.find("out"))
                state.motion = isInPlay(readMotion(*out)) ? Motion::Stationary : readMotion(*out);
            if (isInPlay(state.motion) && !layout.table.isOverBed(state.position))
                ball["position"].refuse("a point on the table");
        }
        if (!std::ranges::is_permutation(layout.ids, m_fresh.ids) || layout.ids.front() != m_fresh.ids.front())
            list.refuse(fmt::format("the balls of {}, the cue ball first", m_setup.game->info().title));
        const auto overlaps = findOverlaps(layout.table, layout.balls);
        if (std::ranges::any_of(overlaps, [](const Overlap &overlap) { return overlap.depth > frozenWithin; }))
            list.refuse("balls that do not overlap");
        return layout;
    }

    [[nodiscard]] Rack rack(const Node &node) const
    {
        node.allowOnly({"balls", "seed", "breaker", "turn", "is_break", "hand", "points", "winner", "memory"});
        Rack rack{layout(node["balls"]),      readSeed(node["seed"]),  readIndex(node["breaker"], 2),
                  readIndex(node["turn"], 2), node["is_break"].flag(), static_cast<Hand>(node["hand"].oneOf(handNames)),
                  readScores(node["points"])};
        if (const auto winner = node.find("winner"))
            rack.winner = readIndex(*winner, 2);
        for (const auto &[key, value] : node["memory"].members())
            rack.memory[key] = value.integer(-largestScore, largestScore);
        return rack;
    }

    const MatchSetup &m_setup;
    Layout m_fresh;
};

Json rackToJson(const Rack &rack)
{
    Json json = {{"seed", rack.seed},     {"breaker", rack.breaker},
                 {"turn", rack.turn},     {"is_break", rack.isBreak},
                 {"points", rack.points}, {"hand", handNames.at(static_cast<std::size_t>(rack.hand))},
                 {"memory", rack.memory}};
    if (rack.winner)
        json["winner"] = *rack.winner;
    for (std::size_t index = 0; index < rack.layout.balls.size(); ++index) {
        const BallState &state = rack.layout.balls[index].state;
        Json ball = {{"id", rack.layout.ids[index]}, {"position", {state.position.x(), state.position.y()}}};
        if (!isInPlay(state.motion))
            ball["out"] = nameOf(state.motion);
        json["balls"].push_back(std::move(ball));
    }
    return json;
}

Json stepToJson(const MatchStep &step)
{
    const Verdict &verdict = step.standing.verdict;
    Json json = {{"ruling", verdict.ruling},
                 {"foul", verdict.isFoul},
                 {"wins", step.standing.wins},
                 {"rack", rackToJson(verdict.rack)},
                 {"options", Json::array()}};
    for (const Option &option : verdict.options)
        json["options"].push_back(
            {{"text", option.text}, {"ruling", option.ruling}, {"rack", rackToJson(option.rack)}});
    if (!step.shot)
        return json;
    if (verdict.event)
        json["event"] = *verdict.event;
    json["call"]["declared"] = step.call.declared;
    if (step.call.ball)
        json["call"]["ball"] = step.shot->shot.layout.ids[*step.call.ball];
    if (step.call.pocket)
        json["call"]["pocket"] = *step.call.pocket;
    json["replay"] = replayToJson(step.shot->shot, step.shot->outcome);
    return json;
}

} // namespace

bool isMatch(const Node &node)
{
    return isSameName(node.textOr("format"), "baize-match");
}

MatchFile readMatch(const Node &node)
{
    node.expectFormat("baize-match", 1);
    node.allowOnly(
        {"format", "version", "game", "table", "players", "computers", "race_to", "seed", "cursor", "steps"});
    const auto names = readPair(node["players"]);
    MatchFile file{
        MatchSetup{findGame(node["game"].text()), findTablePreset(node["table"].text()),
                   Players{std::array{names[0].text(), names[1].text()}, node["race_to"].integer(1, largestScore)},
                   readSeed(node["seed"])},
        {}};
    if (!file.setup.game)
        node["game"].refuse("a game that this Baize knows");
    if (!file.setup.table || file.setup.table->kind != file.setup.game->info().table)
        node["table"].refuse("a table preset for that game");
    if (const auto computers = node.find("computers")) {
        std::ranges::transform(readPair(*computers), file.setup.computers.begin(), [](const Node &level) {
            return level.json().is_null() ? std::nullopt : std::optional(static_cast<Level>(level.oneOf(levelNames)));
        });
    }

    const MatchReader reader(file.setup);
    for (const Node &step : node["steps"].items(largest))
        file.steps.push_back(reader.step(step, file.steps.empty() ? nullptr : &file.steps.back()));
    if (file.steps.empty())
        node["steps"].refuse("at least one step");
    file.cursor = readIndex(node["cursor"], file.steps.size());
    return file;
}

Json toJson(const MatchFile &file)
{
    const auto &[game, table, players, seed, computers] = file.setup;
    Json json = {{"format", "baize-match"},
                 {"version", 1},
                 {"game", game->info().id},
                 {"table", table->name},
                 {"players", Json::array({players.names[0], players.names[1]})},
                 {"race_to", players.raceTo},
                 {"seed", seed},
                 {"cursor", file.cursor}};
    for (std::size_t player = 0; player < 2 && (computers[0] || computers[1]); ++player) {
        const auto level = computers.at(player);
        json["computers"].push_back(level ? Json(levelNames.at(static_cast<std::size_t>(*level))) : Json());
    }
    for (const MatchStep &step : file.steps)
        json["steps"].push_back(stepToJson(step));
    return json;
}

} // namespace baize
