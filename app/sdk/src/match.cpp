#include "files/formats/house_rules_json.h"
#include "files/formats/match_file.h"
#include "files/formats/match_stream.h"
#include "files/formats/review_file.h"
#include "files/formats/shot_file.h"
#include "inside.h"
#include "play/computer.h"

#include "play/protocol.h"
#include "play/reviewing.h"
#include "text/messages.h"

#include <QThreadPool>

namespace baize::sdk {

struct MatchData {
    Physics physics;
    SnapshotPtr snapshot;
    Json state;

    [[nodiscard]] const MatchHistory &history() const { return snapshot->history; }
};

namespace {

Match matchAt(Snapshot snapshot, const Physics &physics)
{
    Json state = stateToJson(snapshot);
    return Inside::make<Match>(std::make_shared<const MatchData>(
        MatchData{physics, std::make_shared<const Snapshot>(std::move(snapshot)), std::move(state)}));
}

Match matchFrom(const MatchHistory &history, const Physics &physics)
{
    return matchAt(snapshotForProgram(history, dataOf(physics).preparer.physics(history.setup.table->kind)), physics);
}

Match obeyed(const Match &match, const Json &line, const Control &control = {})
{
    return atEdge([&] {
        const Snapshot &now = *dataOf(match).snapshot;
        Request request = readRequest(Node(line), now);
        if (const Level *level = std::get_if<Level>(&request.what))
            runWatched(1, control, [&](const std::atomic<bool> &isStopped) {
                request.what = valueOf(decide(now, *level, isStopped)).action;
            });
        auto next = apply(now, Seat::both(), std::get<Action>(request.what), request.time);
        if (!next && next.error().code == baize::Error::Code::BadPlace)
            throw Error(Error::Kind::Refused, fmt::format("place is {}, and the hand is {}. {}", toLine(line["place"]),
                                                          quote(match.hand()), inWords(next.error())));
        return matchAt(valueOf(std::move(next)), dataOf(match).physics);
    });
}

std::shared_ptr<const PlayedShot> lastShotOf(const MatchHistory &history)
{
    const auto step = history.lastShot();
    return step ? history.at(*step)->shot : nullptr;
}

Match resumed(const MatchHistory &history, const std::optional<Physics> &physics)
{
    const auto own = physics ? std::nullopt : history.physicsToPlayOn();
    return matchFrom(history, own ? Physics::fromJson(toLine(toJson(*own))) : physics.value_or(Physics()));
}

Match opened(const MatchOptions &options)
{
    constexpr int longestRace = 1'000'000;

    MatchSetup setup = setupFor(options.game, options.table);
    setup.names = {"Player 1", "Player 2"};
    setup.raceTo = Node(Json(options.race.value_or(setup.game->info().usualRace)), "race").integer(1, longestRace);
    setup.seed = options.seed;
    if (!options.houseRules.empty())
        setup.rules = readChosenHouseRules(Node(parseText(options.houseRules), "house_rules"), setup);
    return matchFrom(MatchHistory::from(setup, startMatch(setup)), options.physics);
}

} // namespace

Match::Match(const MatchOptions &options)
    : Match(atEdge([&] { return opened(options); }))
{
}

Match Match::fromJson(std::string_view text, const std::optional<Physics> &physics)
{
    return atEdge([&] { return resumed(readMatch(Node(parseText(std::string(text)))), physics); });
}

Match Match::load(const std::filesystem::path &file, const std::optional<Physics> &physics)
{
    return atEdge([&] { return resumed(loadMatch(file.native()), physics); }, file);
}

void Match::shoot(const Stroke &stroke, const Intent &intent)
{
    Json line
        = {{"shoot", baize::withStroke({}, atEdge([&] { return checkedStroke(stroke, [] { return "shoot"; }); }))}};
    if (intent.place)
        line["place"] = *intent.place;
    if (!intent.ball.empty())
        line["call"]["ball"] = intent.ball;
    if (!intent.pocket.empty())
        line["call"]["pocket"] = intent.pocket;
    if (intent.isDeclared)
        line["call"]["declared"] = true;
    *this = obeyed(*this, line);
}

void Match::choose(std::string_view option)
{
    *this = obeyed(*this, {{"choose", option}});
}

void Match::letComputerAct(std::string_view level, const Control &control)
{
    *this = obeyed(*this, {{"computer", level}}, control);
}

void Match::act(std::string_view json, const Control &control)
{
    *this = obeyed(*this, atEdge([&] { return parseText(std::string(json)); }), control);
}

std::size_t Match::turn() const
{
    return data().snapshot->rack().turn;
}

bool Match::isOver() const
{
    return data().snapshot->standing().isOver();
}

std::array<int, 2> Match::wins() const
{
    return data().snapshot->standing().wins;
}

std::array<int, 2> Match::points() const
{
    return data().snapshot->rack().points;
}

std::string Match::ruling() const
{
    return data().state["ruling"];
}

std::string Match::foul() const
{
    const Json &code = data().state["foul"];
    return code.is_null() ? "" : code.get<std::string>();
}

std::vector<std::string> Match::options() const
{
    std::vector<std::string> ids;
    for (const Json &option : data().state["options"])
        ids.push_back(option["id"]);
    return ids;
}

std::vector<std::string> Match::ballsOn() const
{
    return data().state["balls_on"].get<std::vector<std::string>>();
}

std::string Match::hand() const
{
    return data().state["hand"];
}

std::string Match::stateJson() const
{
    return toLine(data().state);
}

Shot Match::shot() const
{
    const Snapshot &now = *data().snapshot;
    ShotSetup setup{now.layout(), std::nullopt, now.physics->profile};
    markCueBall(setup, now.turn.cueBall);
    return shotOf({std::move(setup), now.physics});
}

std::optional<Replay> Match::lastReplay() const
{
    return atEdge([&] {
        const auto played = lastShotOf(data().history());
        return played ? std::optional(replayOf(*played)) : std::nullopt;
    });
}

Physics Match::physics() const
{
    return data().physics;
}

Review Match::review(const Control &control) const
{
    return atEdge([&] {
        QThreadPool pool;
        pool.setMaxThreadCount(threadsFor(control));
        const auto review = std::make_shared<ReviewData>();
        runWatched(1, control, [&](const std::atomic<bool> &isStopped) {
            const auto judged = reviewMatches({&data().history(), 1}, *catalog(), pool, [](double) {}, isStopped);
            review->document = baize::toJson(valueOf(judged), data().history().setup.names);
        });
        return Inside::make<Review>(review);
    });
}

std::string Match::toJson() const
{
    return atEdge([&] { return toLine(baize::toJson(data().history())); });
}

void Match::save(const std::filesystem::path &file) const
{
    atEdge([&] { valueOf(saveMatch(file.native(), data().history())); });
}

} // namespace baize::sdk
