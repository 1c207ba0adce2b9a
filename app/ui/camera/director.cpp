#include "director.h"

namespace baize::ui {
namespace {

/// Over the shoulder that is nearer to the middle of the table.
CameraPose besideCue(const Replay &replay, const Strike &strike)
{
    const TableGeometry &table = replay.shot().table.geometry();
    const Vec3 ball = replay.shot().balls[strike.ball].state.position;
    const Vec3 ahead = headingOf(strike.stroke.direction);
    const Vec3 left = Vec3::UnitZ().cross(ahead);
    const double side = left.dot(Vec3(table.length / 2, table.width / 2, 0) - ball) < 0 ? -1 : 1;
    return CameraPose::looking(ball - 0.75 * ahead + 0.2 * side * left + Vec3(0, 0, 0.28), ball + 0.45 * ahead);
}

/// Looking back over the pocket, at the way that the ball comes.
CameraPose behindPocket(const Replay &replay, const Event &event, double from)
{
    const TableGeometry &table = replay.shot().table.geometry();
    const Vec3 &pocket = table.pockets[static_cast<std::size_t>(event.feature)].center;
    const Vec3 start = replay.stateAt(replay.outcome().changesOf(event).front().ball, from).position;
    const Vec3 inward = (Vec3(table.length / 2, table.width / 2, 0) - pocket).normalized();
    const Vec3 way = (flat(start - pocket).normalized() + 0.4 * inward).normalized();
    return CameraPose::looking(pocket - 0.42 * way + Vec3(0, 0, 0.34), pocket + 0.24 * way, 42 * degree);
}

} // namespace

Director::Director(const Replay &replay)
{
    constexpr double strokeShown = 0.8; // s, unless a pot comes sooner
    constexpr double shortestStroke = 0.15;
    constexpr double approach = 0.9;
    constexpr double shortestApproach = 0.12;
    constexpr double lingering = 0.55;
    constexpr double shortestTake = 0.6; // any less is a flicker

    const auto &strike = replay.shot().strike;
    m_takes.push_back({strike ? shortestStroke : 0, strike ? std::optional(besideCue(replay, *strike)) : std::nullopt});
    const auto holdUntil = [&](double cut) {
        Take &last = m_takes.back();
        if (m_takes.size() == 1)
            last.end = std::min(cut, strokeShown);
        if (cut - last.end < shortestTake)
            last.end = cut;
        else
            m_takes.push_back({cut, std::nullopt});
    };
    for (const Event &event : replay.outcome().events) {
        const double cut = std::max(event.time - approach, m_takes.back().end);
        if (event.type != EventType::Pocket || event.time - cut < shortestApproach
            || isInPlay(replay.outcome().changesOf(event).front().after.motion))
            continue;
        holdUntil(cut);
        m_takes.push_back(
            {event.time + lingering, behindPocket(replay, event, std::max(cut, event.time - approach / 2))});
    }
    holdUntil(HUGE_VAL);
}

std::optional<CameraPose> Director::poseAt(double time) const
{
    return std::ranges::upper_bound(m_takes, time, {}, &Take::end)->pose;
}

} // namespace baize::ui
