#include "state_json.h"

#include <nlohmann/json.hpp>

namespace baize {
namespace {

constexpr auto motionNames = std::to_array<std::string_view>(
    {"stationary", "spinning", "sliding", "rolling", "airborne", "pocketed", "off_table"});

Json vectorToJson(const Vec3 &vector)
{
    return Json::array_t{vector.x(), vector.y(), vector.z()};
}

} // namespace

std::string_view nameOf(Motion motion)
{
    return motionNames.at(static_cast<std::size_t>(motion));
}

Motion readMotion(const Node &node)
{
    return static_cast<Motion>(node.oneOf(motionNames));
}

BallState readState(const Node &node)
{
    // Wider than the limits on a shot's input, which a light ball can pass when a heavy one hits it.
    constexpr double largest = 1e10;
    return {node["position"].vector(3, 3, largest, "m"), node["velocity"].vector(3, 3, largest, "m/s"),
            node["spin"].vector(3, 3, largest, "rad/s"), readMotion(node["motion"])};
}

Json withState(Json object, const BallState &state)
{
    object["position"] = vectorToJson(state.position);
    object["velocity"] = vectorToJson(state.velocity);
    object["spin"] = vectorToJson(state.spin);
    object["motion"] = nameOf(state.motion);
    return object;
}

JsonText &writeState(JsonText &out, const BallState &state)
{
    out.raw(R"("position":)").vector(state.position).raw(R"(,"velocity":)").vector(state.velocity);
    return out.raw(R"(,"spin":)").vector(state.spin).raw(R"(,"motion":")").raw(nameOf(state.motion)).raw("\"");
}

} // namespace baize
