#include "pooltool.h"
#include "pooltool_table.h"

#include <fmt/ranges.h>

#include <set>

namespace baize {
namespace {

constexpr std::size_t anyNumber = std::numeric_limits<std::size_t>::max();

/// A ball's `s`.
enum PooltoolMotion : std::uint8_t { AtRest = 0, InPocket = 4, LastMotion = 9 };

/// A constant of a ball or the cue. Older releases lack some, and pooltool reads those as `usual`.
struct PooltoolConstant {
    const char *key;
    double usual;
    double min;
    double max;
    const char *unit = "";
};

struct PooltoolState {
    Node rvw;
    int motion;
};

/// In a system that has been played, `state` is the end. A history is a list of states in JSON, and in MessagePack a
/// list of every `rvw` and then one of every motion.
PooltoolState startOf(const Node &ball)
{
    const auto history = ball.find("history");
    if (history && history->json().is_array()) {
        const auto columns = history->items(3);
        if (columns.size() < 2 || columns[0].items(anyNumber).empty() || columns[1].items(anyNumber).empty())
            history->refuse(PHRASE("Files", "its states and their motions"));
        const int motion = columns[1].items(anyNumber).front().integer(0, LastMotion);
        return {columns[0].items(anyNumber).front(), motion};
    }
    const auto states
        = history && !history->json().is_null() ? (*history)["states"].items(anyNumber) : std::vector<Node>();
    const Node state = states.empty() ? ball["state"] : states.front();
    const int motion = state["s"].integer(0, LastMotion);
    return {state["rvw"], motion};
}

std::vector<Node> partsOf(const Node &rvw)
{
    std::vector<Node> parts = rvw.items(3);
    if (parts.size() != 3)
        rvw.refuse(PHRASE("Files", "a position, a velocity and a spin"));
    return parts;
}

Json listOf(const Vec3 &vector)
{
    return {vector.x(), vector.y(), vector.z()};
}

class SystemReader {
public:
    explicit SystemReader(const Node &system)
        : m_system(system)
        , m_table(system["table"])
        , m_notes(m_table.notes())
    {
    }

    Imported read()
    {
        const auto balls = m_system["balls"].members();
        if (balls.empty() || balls.size() > mostBalls)
            m_system["balls"].refuse(PHRASE("Files", "from 1 to {0} balls").with(mostBalls));
        const Node cue = m_system["cue"];
        const auto struck = m_system["balls"].find(cue["cue_ball_id"].id());
        if (!struck)
            cue["cue_ball_id"].refuse(
                PHRASE("Files", "the id of one of the balls, such as {0}").with(quote(balls.front().first)));

        const Json shared = constantsOf((*struck)["params"]);
        Json shot = {{"format", "baize-shot"}, {"version", 1}};
        shot["table"] = m_table.toJson();
        shot["physics"] = {{"preset", pooltoolPreset}, {"constants", shared}};
        shot["physics"]["constants"].update(cueConstantsOf(cue["specs"]));
        for (const auto &[id, ball] : balls)
            shot["balls"].push_back(ballOf(id, ball));
        noteOwnConstants(balls, shared);
        if (const auto moving = std::ranges::find_if(shot["balls"], isMoving); moving != shot["balls"].end())
            m_notes.push_back(PHRASE("Files", "ball {0} is not at rest, so the stroke is not played, as in pooltool")
                                  .with(quote((*moving)["id"].get<std::string>())));
        else if (startOf(*struck).motion == InPocket)
            m_notes.emplace_back(PHRASE("Files", "the cue ball is in a pocket, so the stroke was dropped"));
        else
            shot["strike"] = strikeOf(cue);
        if (!m_missing.empty())
            m_notes.push_back(PHRASE("Files", "what the file leaves out has pooltool's default: {0}")
                                  .with(fmt::format("{}", fmt::join(m_missing, ", "))));
        std::optional<RecordedRun> recorded = recordedRun(balls);
        return {std::move(shot), m_notes, std::move(recorded)};
    }

private:
    using Balls = std::vector<std::pair<std::string, Node>>;

    static bool isMoving(const Json &ball)
    {
        return !ball.contains("motion") && (ball.contains("velocity") || ball.contains("spin"));
    }

    double valueIn(const Node &node, const PooltoolConstant &constant)
    {
        if (!node.find(constant.key))
            m_missing.insert(fmt::format("{} = {:g}", constant.key, constant.usual));
        return node.numberOr(constant.key, constant.usual, constant.min, constant.max, constant.unit);
    }

    double ballFrictionOf(const Node &params) { return valueIn(params, {"u_b", 0.05, 0, 10}); }

    Json constantsOf(const Node &params)
    {
        const double gravity = valueIn(params, {"g", 9.81, 1e-6, 1000, "m/s²"});
        Json json;
        json["gravity"] = gravity;
        json["slide_friction"] = valueIn(params, {"u_s", 0.2, 1e-6, 10});
        json["roll_friction"] = valueIn(params, {"u_r", 0.01, 1e-6, 10});
        json["spin_deceleration"] = 2.5 * gravity * valueIn(params, {"u_sp_proportionality", 4.0 / 9, 1e-6, 10});
        json["ball_restitution"] = valueIn(params, {"e_b", 0.95, 0, 1});
        json["ball_friction"] = ballFrictionOf(params);
        json["cushion_restitution"] = valueIn(params, {"e_c", 0.85, 0, 1});
        json["cushion_friction"] = valueIn(params, {"f_c", 0.2, 0, 10});
        // No ball leaves the cloth in a release that lacks this one, so it is not worth a note.
        json["table_restitution"] = params.numberOr("e_t", Constants().tableRestitution, 0, 0.95);
        return json;
    }

    Json cueConstantsOf(const Node &specs)
    {
        const double mass = valueIn(specs, {"M", 0.567, 0, 1000, "kg"});
        const double endMass = valueIn(specs, {"end_mass", 0.170097 / 30, 0, 1000, "kg"});
        return {{"cue_mass", mass}, {"cue_end_mass", endMass}};
    }

    void noteOwnConstants(const Balls &balls, const Json &shared)
    {
        for (const auto &[id, ball] : balls) {
            Json own = constantsOf(ball["params"]);
            own["ball_friction"] = shared["ball_friction"]; // each ball keeps its own
            if (own != shared) {
                m_notes.push_back(
                    PHRASE("Files",
                           "ball {0} has its own cloth or cushion constants; here all balls share the cue ball's")
                        .with(quote(id)));
                return;
            }
        }
    }

    static Json strikeOf(const Node &cue)
    {
        Json json;
        json["ball"] = cue["cue_ball_id"].id();
        json["speed"] = cue["V0"].number(0, 50, "m/s");
        json["direction"] = cue["phi"].number(-1e5, 1e5, "degrees") - 90;
        json["elevation"] = cue["theta"].number(0, 90, "degrees");
        json["side"] = 0 - cue["a"].number(-1, 1);
        json["height"] = cue["b"].number(-1, 1);
        return json;
    }

    Json ballOf(const std::string &id, const Node &ball)
    {
        const PooltoolState start = startOf(ball);
        const std::vector<Node> rvw = partsOf(start.rvw);
        const Node params = ball["params"];
        Json json = {{"id", id}};
        json["position"] = listOf(m_table.pointOf(rvw[0]));
        json["mass"] = valueIn(params, {"m", 0.170097, 1e-4, 1000, "kg"});
        json["radius"] = valueIn(params, {"R", 0.028575, 1e-3, 1, "m"});
        json["friction"] = ballFrictionOf(params);
        if (const Vec3 velocity = rvw[1].vector(3, 3, 50, "m/s"); !velocity.isZero(0))
            json["velocity"] = listOf(PooltoolTable::turned(velocity));
        if (const Vec3 spin = rvw[2].vector(3, 3, 5000, "rad/s"); !spin.isZero(0))
            json["spin"] = listOf(PooltoolTable::turned(spin));
        if (start.motion == InPocket)
            json["motion"] = "pocketed";
        return json;
    }

    static std::optional<RecordedRun::Contact> contactOf(const Node &event, double time)
    {
        constexpr std::array types{std::pair("ball_ball", EventType::BallBall),
                                   std::pair("ball_linear_cushion", EventType::LinearCushion),
                                   std::pair("ball_circular_cushion", EventType::CircularCushion),
                                   std::pair("ball_pocket", EventType::Pocket)};
        const std::string name = event["event_type"].text();
        const auto type = std::ranges::find_if(types, [&](const auto &known) { return name == known.first; });
        if (type == types.end())
            return std::nullopt;
        const std::vector<Node> agents = event["agents"].items(2);
        if (agents.size() != 2)
            event["agents"].refuse(PHRASE("Files", "a ball and what it met"));
        return RecordedRun::Contact{time, agents[0]["id"].id(), type->second, agents[1]["id"].id()};
    }

    [[nodiscard]] std::optional<RecordedRun> recordedRun(const Balls &balls) const
    {
        const auto events = m_system.find("events");
        if (!events || events->json().empty())
            return std::nullopt;
        RecordedRun run;
        double time = 0;
        for (const Node &event : events->items(anyNumber)) {
            time = event["time"].number(0, std::numeric_limits<double>::max(), "s");
            if (auto contact = contactOf(event, time))
                run.contacts.push_back(std::move(*contact));
        }
        for (const auto &[id, ball] : balls) {
            const int motion = ball["state"]["s"].integer(0, LastMotion);
            if (motion == AtRest)
                run.restingPlaces[id] = m_table.pointOf(partsOf(ball["state"]["rvw"]).front());
            else if (motion != InPocket)
                run.stoppedAt = time;
        }
        return run;
    }

    Node m_system;
    PooltoolTable m_table;
    std::vector<Message> m_notes;
    std::set<std::string> m_missing;
};

} // namespace

Imported importSystem(const Node &node)
{
    return SystemReader(node).read();
}

} // namespace baize
