#include "event_text.h"

#include "game/ball_names.h"

#include <fmt/format.h>

namespace baize {

std::string describe(const Layout &layout, const Outcome &outcome, const Event &event)
{
    const auto changes = outcome.changesOf(event);
    const BallChange &first = std::ranges::max_element(
        changes, {}, [](const BallChange &change) { return change.before.velocity.squaredNorm(); })[0];
    std::vector<std::size_t> others;
    for (const BallChange &change : changes) {
        if (change.ball != first.ball)
            others.push_back(change.ball);
    }
    const std::string subject = capitalised(describe(layout, first.ball));
    switch (event.type) {
    case EventType::Strike:
        return subject + " is struck";
    case EventType::BallBall:
    case EventType::Cluster:
        return fmt::format("{} hits {}", subject, describe(layout, others));
    case EventType::LinearCushion:
    case EventType::CircularCushion: {
        const std::string_view id = featureOf(layout.table.geometry(), event);
        const bool isJaw = event.type == EventType::CircularCushion || id.ends_with(".jaw");
        return subject + (isJaw ? " hits a jaw" : " hits a cushion");
    }
    case EventType::Pocket:
        return subject + (isInPlay(first.after.motion) ? " comes back out of a pocket" : " is potted");
    case EventType::Table:
        return subject + (first.after.motion == Motion::Airborne ? " bounces" : " settles on the cloth");
    case EventType::OffTable:
        return subject + " leaves the table";
    default:
        if (first.after.motion == Motion::Stationary)
            return subject + " stops";
        return subject + (first.after.motion == Motion::Spinning ? " spins on the spot" : " starts to roll");
    }
}

std::string_view featureOf(const TableGeometry &geometry, const Event &event)
{
    const auto index = static_cast<std::size_t>(event.feature);
    if (event.feature < 0)
        return {};
    if (event.type == EventType::LinearCushion)
        return geometry.lines.at(index).id;
    return (event.type == EventType::Pocket ? geometry.pockets : geometry.arcs).at(index).id;
}

std::string modelOf(const Profile &profile, const Event &event)
{
    static constexpr std::array roleByType{"cue_strike", "ball_ball", "cluster", "linear_cushion", "circular_cushion",
                                           "pocket",     "table",     "",        "transition"};
    const auto model = profile.models.find(roleByType.at(static_cast<std::size_t>(event.type)));
    return model == profile.models.end() ? std::string() : model->second.id;
}

std::string describeTip(const Stroke &stroke)
{
    const auto part = [](double offset, const char *positive, const char *negative) {
        return std::abs(offset) < 0.005 ? ""
                                        : fmt::format("{:.2f} {}", std::abs(offset), offset > 0 ? positive : negative);
    };
    const std::string side = part(stroke.side, "right", "left");
    const std::string height = part(stroke.height, "high", "low");
    if (side.empty() && height.empty())
        return "centre";
    return side + (side.empty() || height.empty() ? "" : ", ") + height;
}

} // namespace baize
