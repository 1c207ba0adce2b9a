#include "experiments.h"

namespace baize::test {
namespace {

/// In inches: the width of the band of parallel lines, `angle` from the axis, along which a rolling ball is potted.
double effectiveWidth(const Resolver &pool, bool isCorner, double angle, double speed)
{
    constexpr double step = 0.02; // inches
    constexpr int steps = 150;    // to either side
    constexpr double range = 0.3;

    TablePreset preset = *findTablePreset("pool-9ft");
    preset.corner.mouth = 4.58 * inch;
    preset.side.mouth = 5.06 * inch;
    const Table table(buildGeometry(preset));
    const Vec3 axis = headingOf(isCorner ? 225 * degree : 270 * degree);
    const Vec3 mouth = isCorner ? Vec3(-preset.corner.mouth / 2 * axis) : Vec3(preset.length / 2, 0, 0);
    const Vec3 way = headingOf(directionOf(axis) + angle * degree);
    Simulator simulator;
    const auto isOver = [](const Event &event, const Outcome &) { return event.time > 1.5; };
    double width = 0;
    for (int line = -steps; line <= steps; ++line) {
        const Vec3 start = mouth - range * way + line * step * inch * way.cross(Vec3::UnitZ());
        if (std::min(start.x(), start.y()) < poolRadius)
            continue;
        const Outcome &outcome
            = simulator.run({table, {rolling(start.x(), start.y(), speed * way)}, {}}, pool, {.stopAfter = isOver});
        const BallState &end = outcome.finalStates[0];
        if (end.motion == Motion::Pocketed && flat(end.position - mouth).norm() < range && outcome.duration < 1.5)
            width += step;
    }
    return width;
}

} // namespace

Experiment pocketWidth(const Resolver &pool, bool isCorner)
{
    // Alciatore, TP 3.5 to 3.8: a geometric model, and no measurement. Its slow and fast are taken as 0.7 and 4 m/s.
    using Widths = std::vector<std::array<double, 3>>; // angle, slow, fast
    const Widths widths
        = isCorner ? Widths{{0, 2.67, 2.35}, {20, 2.42, 2.18}, {30, 2.32, 1.94}, {40, 2.94, 1.62}}
                   : Widths{{0, 3.29, 2.88}, {20, 3.01, 2.7}, {30, 2.68, 2.45}, {40, 2.22, 1.68}, {50, 1.59, 0.11}};
    Series slow{"slow"};
    Series fast{"fast"};
    for (const auto &[angle, slowWidth, fastWidth] : widths) {
        slow.readings.push_back(exactly(angle, slowWidth, effectiveWidth(pool, isCorner, angle, 0.7)));
        fast.readings.push_back(exactly(angle, fastWidth, effectiveWidth(pool, isCorner, angle, 4)));
    }
    return {isCorner ? "corner-width" : "side-width",
            isCorner ? "Corner pocket; the speeds are guesses" : "Side pocket; the speeds are guesses",
            "Angle from the axis, degrees",
            "Effective width, inches",
            {slow, fast}};
}

Series windowsDownTheRail(const Resolver &snooker, std::string_view table, double distance)
{
    constexpr double step = 0.05;     // degrees
    constexpr double offRail = 0.005; // m

    const TablePreset &preset = *findTablePreset(table);
    Ball ball{{{preset.length - distance, preset.width - preset.ball.radius - offRail, preset.ball.radius}},
              preset.ball};
    Series series{std::string(table)};
    Simulator simulator;
    for (const double speed : {1.5, 3.0, 5.0, 8.0}) {
        // A ball that takes longer than this has been out of the jaws and round the table.
        const auto isOver = [&](const Event &event, const Outcome &) { return event.time > 1.5 / speed; };
        double window = 0;
        for (int aim = -30; aim < 90; ++aim) {
            ball.state.velocity = speed * headingOf(aim * step * degree);
            const Outcome &outcome = simulator.run({presetTable(preset), {ball}, {}}, snooker, {.stopAfter = isOver});
            const BallState &end = outcome.finalStates[0];
            if (outcome.end == End::Rest && end.motion == Motion::Pocketed && end.position.x() > preset.length - 0.1)
                window += step;
        }
        series.readings.push_back(unmeasured(speed, window));
    }
    return series;
}

} // namespace baize::test
