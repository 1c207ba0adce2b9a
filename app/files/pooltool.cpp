#include "pooltool.h"

#include "game/layout.h"
#include "shot_file.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace baize {
namespace {

constexpr double farthest = 200; // m

/// pooltool's x is the table's width and its y the length. This turns a vector a quarter turn into our axes.
Vec3 turned(const Vec3 &vector)
{
    return {vector.y(), 0 - vector.x(), vector.z()};
}

Json listOf(const Vec3 &vector)
{
    return {vector.x(), vector.y(), vector.z()};
}

class SystemReader {
public:
    explicit SystemReader(const Node &system)
        : m_system(system)
        , m_segments(system["table"]["cushion_segments"])
    {
        measureTable();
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
        const Node params = (*struck)["params"];

        Json shot = {{"format", "baize-shot"},
                     {"version", 1},
                     {"table", table()},
                     {"physics", {{"preset", "classic-2d"}, {"constants", constantsOf(params)}}}};
        shot["physics"]["constants"].update(
            {{"cue_mass", cue["specs"]["M"].json()}, {"cue_end_mass", cue["specs"]["end_mass"].json()}});
        for (const auto &[id, ball] : balls) {
            shot["balls"].push_back(ballOf(id, ball));
            if (constantsOf(ball["params"]) != constantsOf(params) && m_notes.empty())
                m_notes.push_back(
                    PHRASE("Files",
                           "ball {0} has its own cloth or cushion constants; here all balls share the cue ball's")
                        .with(quote(id)));
        }
        if (startOf(*struck).motion != 0) {
            m_notes.emplace_back(PHRASE("Files", "the cue ball is not at rest, so the stroke was dropped"));
        } else {
            shot["strike"] = {{"ball", cue["cue_ball_id"].id()},
                              {"speed", cue["V0"].number(0, 50, "m/s")},
                              {"direction", cue["phi"].number(-1e5, 1e5, "degrees") - 90},
                              {"elevation", cue["theta"].number(0, 90, "degrees")},
                              {"side", 0 - cue["a"].number(-1, 1)},
                              {"height", cue["b"].number(-1, 1)}};
        }
        return {std::move(shot), m_notes};
    }

private:
    /// It gives no size. The rails are the lines that are long and square to the axes.
    void measureTable()
    {
        Eigen::AlignedBox3d rails;
        for (const auto &[id, line] : m_segments["linear"].members()) {
            const Vec3 from = line["p1"].vector(3, 3, farthest, "m");
            const Vec3 span = (line["p2"].vector(3, 3, farthest, "m") - from).cwiseAbs();
            if (std::min(span.x(), span.y()) < 1e-9 && span.norm() > 0.2)
                rails.extend(from).extend(line["p2"].vector(3, 3, farthest, "m"));
        }
        if (rails.isEmpty() || rails.sizes().head<2>().minCoeff() <= 0)
            m_segments["linear"].refuse(PHRASE("Files", "straight cushions on all four sides"));
        m_origin = {rails.max().x(), rails.min().y(), 0};
        m_size = {rails.sizes().y(), rails.sizes().x(), rails.max().z()};
    }

    [[nodiscard]] Json pointOf(const Node &node) const
    {
        const Vec3 point = turned(node.vector(3, 3, farthest, "m") - m_origin);
        return {point.x(), point.y()};
    }

    [[nodiscard]] Json circlesOf(const Node &map) const
    {
        Json circles = Json::array();
        for (const auto &[id, circle] : map.members())
            circles.push_back({{"id", id},
                               {"center", pointOf(circle["center"])},
                               {"radius", circle["radius"].number(1e-6, 100, "m")}});
        return circles;
    }

    [[nodiscard]] Json table() const
    {
        const Json pockets = circlesOf(m_system["table"]["pockets"]);
        // The preset only lends its look, so it is the nearest in size among those with, or without, pockets.
        const auto misfit = [&](const TablePreset &preset) {
            return std::pair((preset.kind == TableKind::Carom) != pockets.empty(),
                             std::abs(preset.length - m_size.x()));
        };
        Json lines = Json::array();
        for (const auto &[id, line] : m_segments["linear"].members())
            lines.push_back({{"id", id}, {"from", pointOf(line["p1"])}, {"to", pointOf(line["p2"])}});
        return {{"preset", std::ranges::min(tablePresets(), {}, misfit).name},
                {"length", m_size.x()},
                {"width", m_size.y()},
                {"nose_height", m_size.z()},
                {"lines", lines},
                {"arcs", circlesOf(m_segments["circular"])},
                {"pockets", pockets}};
    }

    static Json constantsOf(const Node &params)
    {
        const double gravity = params["g"].number(1e-6, 1000, "m/s²");
        return {{"gravity", gravity},
                {"slide_friction", params["u_s"].number(1e-6, 10)},
                {"roll_friction", params["u_r"].number(1e-6, 10)},
                {"spin_deceleration", 2.5 * gravity * params["u_sp_proportionality"].number(1e-6, 10)},
                {"ball_restitution", params["e_b"].number(0, 1)},
                {"ball_friction", params["u_b"].number(0, 10)},
                {"cushion_restitution", params["e_c"].number(0, 1)},
                {"cushion_friction", params["f_c"].number(0, 10)},
                {"table_restitution", params.numberOr("e_t", Constants().tableRestitution, 0, 0.95)}};
    }

    struct Start {
        Node rvw;
        int motion; ///< 0 for stationary, and 4 for pocketed
    };

    /// In a system that has been played, `state` is the end. A history is a list of states in JSON, and in
    /// MessagePack a list of every `rvw` and then one of every motion.
    static Start startOf(const Node &ball)
    {
        constexpr std::size_t any = std::numeric_limits<std::size_t>::max();
        const Node history = ball["history"];
        if (history.json().is_array()) {
            const auto columns = history.items(3);
            if (columns.size() < 2 || columns[0].items(any).empty() || columns[1].items(any).empty())
                history.refuse(PHRASE("Files", "its states and their motions"));
            return {columns[0].items(any).front(), columns[1].items(any).front().integer(0, 9)};
        }
        const auto states = history.json().is_null() ? std::vector<Node>() : history["states"].items(any);
        const Node state = states.empty() ? ball["state"] : states.front();
        return {state["rvw"], state["s"].integer(0, 9)};
    }

    [[nodiscard]] Json ballOf(const std::string &id, const Node &ball) const
    {
        const Start start = startOf(ball);
        const auto rvw = start.rvw.items(3);
        if (rvw.size() != 3)
            start.rvw.refuse(PHRASE("Files", "a position, a velocity and a spin"));
        Json json = {{"id", id},
                     {"position", listOf(turned(rvw[0].vector(3, 3, farthest, "m") - m_origin))},
                     {"mass", ball["params"]["m"].number(1e-4, 1000, "kg")},
                     {"radius", ball["params"]["R"].number(1e-3, 1, "m")},
                     {"friction", ball["params"]["u_b"].number(0, 10)}};
        if (const Vec3 velocity = rvw[1].vector(3, 3, 50, "m/s"); !velocity.isZero(0))
            json["velocity"] = listOf(turned(velocity));
        if (const Vec3 spin = rvw[2].vector(3, 3, 5000, "rad/s"); !spin.isZero(0))
            json["spin"] = listOf(turned(spin));
        if (start.motion == 4)
            json["motion"] = "pocketed";
        return json;
    }

    Node m_system;
    Node m_segments;
    Vec3 m_origin = Vec3::Zero(); ///< ours, in its axes
    Vec3 m_size = Vec3::Zero();   ///< length, width and nose height
    std::vector<Message> m_notes;
};

void readModel(const Node &node, const std::string &role, Imported &imported)
{
    Json model = {{"id", node["model"].text()}};
    for (const auto &[key, value] : node.members()) {
        if (key == "friction") {
            readModel(value, "ball_friction", imported);
        } else if (key == "min_bounce_height") {
            imported.json["constants"][key] = value.number(0, 1, "m");
        } else if (key == "dim") {
            if (value.oneOf(std::to_array<std::string_view>({"two", "three", "both"})) == 1)
                imported.json["dimensions"] = 3;
        } else if (key == "num_iterations" || key == "max_steps" || key == "delta_p") {
            imported.notes.push_back(
                PHRASE("Files", "{0} was dropped: Baize chooses its own steps").with(value.path()));
        } else if (key != "model") {
            model[key] = value.json();
        }
    }
    if (isSameName(node["model"].text(), "instantaneous_point_3d"))
        imported.json["dimensions"] = 3;
    imported.json["models"][role] = std::move(model);
}

Imported readResolver(const Node &node)
{
    node.allowOnly({"ball_ball", "ball_linear_cushion", "ball_circular_cushion", "ball_pocket", "stick_ball",
                    "ball_table", "transition", "version"});
    Imported imported{{{"format", "baize-physics"}, {"version", 1}, {"preset", "classic-2d"}}};
    for (const auto &[key, model] : node.members()) {
        if (key == "stick_ball")
            readModel(model, "cue_strike", imported);
        else if (key != "version")
            readModel(model, key.starts_with("ball_") && key != "ball_ball" ? key.substr(5) : key, imported);
    }
    return imported;
}

bool isResolver(const Json &json)
{
    return json.contains("ball_ball") || json.contains("stick_ball") || json.contains("ball_linear_cushion");
}

} // namespace

bool isFromPooltool(const Node &node)
{
    return !node.json().contains("format") && (isResolver(node.json()) || node.json().contains("cue"));
}

Imported importPooltool(const Node &node)
{
    if (!isFromPooltool(node))
        throw InputError(PHRASE(
            "Files",
            "it is not one of pooltool's files; expected a system with its cue, table and balls, or a resolver"));
    return isResolver(node.json()) ? readResolver(node) : SystemReader(node).read();
}

} // namespace baize
