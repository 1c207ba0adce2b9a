#include "experiments.h"

#include "analysis/paths.h"
#include "table/cueing.h"
#include "table/table_marks.h"

#include <numeric>

namespace baize::test {
namespace {

constexpr double inch = 0.0254;
constexpr double mph = 0.44704;

Reading exactly(double x, double measured, double simulated)
{
    return {x, measured, measured, simulated};
}

/// A preset's size and cushions, with no pockets in the way and as much more length as is wanted.
Table plainTable(std::string_view name, double longer = 0)
{
    TablePreset preset = *findTablePreset(name);
    preset.kind = TableKind::Carom;
    preset.length += longer;
    return Table(buildGeometry(preset));
}

/// The ball as it leaves each cushion, once the slate has had its say in that same instant.
std::vector<BallState> rebounds(const Shot &shot, const Resolver &resolver)
{
    const Replay replay(shot, resolver.constants, Simulator().run(shot, resolver));
    std::vector<BallState> states;
    for (const Event &event : replay.outcome().events) {
        if (event.type == EventType::LinearCushion)
            states.push_back(replay.stateAt(0, event.time));
    }
    return states;
}

/// How far past the corner a sliding ball arrives, coming from `origin` diamonds and aimed at `aim`.
double bankOvershoot(const Resolver &pool, double origin, double aim)
{
    constexpr double diamond = 12.5 * inch;
    constexpr double toGroove = 4.25 * inch; // from the line of the diamonds
    constexpr double lead = 2;               // m of table added beyond the corner
    constexpr double speed = 3;
    static const Table table = plainTable("pool-9ft", 2 * lead);
    const double groove = table.geometry().width - poolRadius;
    const Vec3 way = Vec3((aim - origin) * diamond, groove - poolRadius + 2 * toGroove, 0).normalized();
    const Ball ball = sliding(lead + aim * diamond - toGroove * way.x() / way.y(), groove, speed * way);
    return lead + poolRadius - rebounds({table, {ball}, {}}, pool).at(1).position.x();
}

/// In diamonds from the corner: positive for short, on the long rail.
double cornerFiveArrival(const Resolver &resolver, std::string_view name, double firstRail)
{
    constexpr double speed = 3;
    constexpr double behindNose = 0.0937;
    const BallParams &params = findTablePreset(name)->ball;
    const Table table = plainTable(name);
    const double diamond = table.geometry().length / 8;
    const Vec3 corner(0, -behindNose, 0);
    const Vec3 way = (Vec3((8 - firstRail) * diamond, table.geometry().width + behindNose, 0) - corner).normalized();
    Ball ball = rolling((corner + 0.5 * way).x(), (corner + 0.5 * way).y(), speed * way, params);
    ball.state.spin.z() = 0.6 * speed / params.radius; // running side, from a tip a quarter of a radius off centre
    const auto states = rebounds({table, {ball}, {}}, resolver);
    const Vec3 place = states.at(3).position;
    return (place.x() - params.radius - (table.geometry().width - params.radius - place.y())) / diamond;
}

/// In inches: the width of the band of parallel lines, `angle` from the axis, along which a rolling ball is potted.
double effectiveWidth(const Resolver &pool, bool isCorner, double angle, double speed)
{
    constexpr double step = 0.02 * inch;
    constexpr int steps = 150; // to either side
    constexpr double range = 0.3;

    TablePreset preset = *findTablePreset("pool-9ft");
    preset.corner.mouth = 4.58 * inch;
    preset.side.mouth = 5.06 * inch;
    const Table table(buildGeometry(preset));
    const Vec3 axis = headingOf(isCorner ? 225 * degree : 270 * degree);
    const Vec3 mouth = isCorner ? Vec3(-preset.corner.mouth / 2 * axis) : Vec3(preset.length / 2, 0, 0);
    const Vec3 way = headingOf(directionOf(axis) + angle * degree);
    Simulator simulator;
    double width = 0;
    for (int line = -steps; line <= steps; ++line) {
        const Vec3 start = mouth - range * way + line * step * way.cross(Vec3::UnitZ());
        if (std::min(start.x(), start.y()) < poolRadius)
            continue;
        const Outcome &outcome = simulator.run({table, {rolling(start.x(), start.y(), speed * way)}, {}}, pool);
        const BallState &end = outcome.finalStates[0];
        if (end.motion == Motion::Pocketed && flat(end.position - mouth).norm() < range && outcome.duration < 1.5)
            width += step / inch;
    }
    return width;
}

} // namespace

std::vector<double> Experiment::misses() const
{
    std::vector<double> all;
    for (const Series &one : series)
        std::ranges::transform(one.readings, std::back_inserter(all),
                               [](const Reading &reading) { return std::abs(reading.miss()); });
    return all;
}

double Experiment::rmsMiss() const
{
    const std::vector<double> all = misses();
    return std::sqrt(std::inner_product(all.begin(), all.end(), all.begin(), 0.0) / static_cast<double>(all.size()));
}

double Experiment::worstMiss() const
{
    return std::ranges::max(misses());
}

Experiment throwAgainstCut(const Resolver &pool)
{
    // Alciatore, "Throw, part II", diagram 4: every 5° from 0°, at the speeds that his TP A.14 assumes.
    const std::array<std::tuple<const char *, double, std::array<double, 13>>, 3> measured{
        {{"slow", 0.447, {0, 0.19, 1.6, 2.45, 4.53, 4.36, 4.53, 5.98, 6.34, 5.62, 5.3, 4.82, 4.6}},
         {"medium", 1.341, {0, 0.34, 2.03, 2.37, 3.49, 4.19, 4.14, 3.95, 3.95, 3.9, 3.95, 4.17, 3.9}},
         {"fast", 3.129, {0, 0.36, 1.53, 2.35, 3.39, 3.63, 3.46, 3.29, 2.91, 2.42, 2.2, 2.08, 2.03}}}};
    Experiment experiment{"throw", "Throw of a stunned hit", "Cut, degrees", "Throw, degrees", {}};
    for (const auto &[name, speed, throws] : measured) {
        Series &series = experiment.series.emplace_back(Series{name});
        for (double cut = 0; const double thrown : throws) {
            const Shot shot{tableNamed("pool-9ft"),
                            {sliding(1, 0.6, speed * headingOf(cut * degree)), resting(1 + 2 * poolRadius, 0.6)},
                            {}};
            const Outcome outcome = Simulator().run(shot, pool, {.eventLimit = 1});
            series.readings.push_back(
                exactly(cut, thrown, directionOf(after(outcome, EventType::BallBall, 1).velocity) / degree));
            cut += 5;
        }
    }
    return experiment;
}

Experiment squirt(const Resolver &pool)
{
    // Alciatore, "Squirt, part II", diagram 2: the mean at each offset.
    Series series{"ordinary cue"};
    for (const auto &[offset, angle] : {std::pair(0.21, 0.75), {0.36, 1.42}, {0.51, 2.55}}) {
        const Shot shot{
            tableNamed("pool-9ft"), {resting(1, 0.6)}, Strike{0, {.speed = 2, .side = offset * inch / poolRadius}}};
        const Outcome outcome = Simulator().run(shot, pool, {.eventLimit = 1});
        series.readings.push_back(
            exactly(offset, angle, directionOf(after(outcome, EventType::Strike, 0).velocity) / degree));
    }
    return {"squirt", "Squirt", "Tip offset, inches", "Squirt, degrees", {series}};
}

Experiment snookerRebound(const Resolver &snooker)
{
    // Mathavan, Jackson and Parkin 2010, figure 7a.
    constexpr std::array in{0.27, 0.36, 0.43, 0.5,  0.52, 0.66, 0.71, 0.85, 1.15, 1.16, 1.3,
                            1.53, 1.76, 2.0,  2.28, 2.53, 2.7,  2.9,  2.99, 3.11, 3.18, 3.4};
    constexpr std::array out{0.23, 0.32, 0.38, 0.45, 0.5,  0.59, 0.67, 0.79, 1.09, 1.05, 1.24,
                             1.46, 1.65, 1.83, 2.03, 2.28, 2.26, 2.39, 2.47, 2.62, 2.57, 2.74};
    const BallParams &params = findTablePreset("snooker")->ball;
    Series series{"rolling, square"};
    for (std::size_t index = 0; index < in.size(); ++index) {
        const Shot shot{tableNamed("snooker"), {rolling(params.radius, 0.9, {-in.at(index), 0, 0}, params)}, {}};
        series.readings.push_back(exactly(in.at(index), out.at(index), rebounds(shot, snooker).at(0).velocity.x()));
    }
    return {"rebound", "Rebound from a snooker cushion", "Speed in, m/s", "Speed out, m/s", {series}};
}

Experiment slidingBanks(const Resolver &pool)
{
    // Alciatore, TP B.27 and B.28: the least and the most on five tables.
    Series series{"sliding at 3 m/s"};
    for (double aim = 0.5;
         const auto &[low, high] :
         {std::pair(1.27, 1.6), {2.72, 3.31}, {3.89, 4.94}, {5.07, 6.22}, {6.38, 7.55}, {7.54, 8.59}}) {
        double near = aim;
        double far = 4 * aim;
        while (far - near > 1e-4)
            (bankOvershoot(pool, (near + far) / 2, aim) > 0 ? far : near) = (near + far) / 2;
        series.readings.push_back({aim, low, high, near});
        aim += 0.5;
    }
    return {"banks", "Sliding banks into the corner", "Aim, diamonds", "Origin, diamonds", {series}};
}

Experiment cornerFive(const Resolver &pool, const Resolver &carom)
{
    // Alciatore, TP 7.2. These are players' benchmarks, and not measurements.
    return {"corner-five",
            "Three rails from corner 5",
            "First rail, diamonds",
            "Arrives short by, diamonds",
            {{"pool",
              {exactly(2, 0, cornerFiveArrival(pool, "pool-9ft", 2)),
               exactly(3, 0.9, cornerFiveArrival(pool, "pool-9ft", 3))}},
             {"carom", {exactly(3, 0, cornerFiveArrival(carom, "carom", 3))}}}};
}

Experiment tableLengths(const Resolver &pool)
{
    // The WPA asks this of "a firm stroke", and gives no speed. Alciatore's fast shot is 12 mph, and his power
    // shot starts at 15.
    Series series{"head spot, centre ball"};
    for (const double speed : {12, 15, 18}) {
        const Shot shot{
            tableNamed("pool-9ft"), {resting(0.635, 0.635)}, Strike{0, {cueSpeedFor(speed * mph, {}, pool)}}};
        double way = 0;
        for (const Stretch &stretch : tracePaths({shot, pool.constants, Simulator().run(shot, pool)}))
            way += std::abs(stretch.points.back().x() - stretch.points.front().x());
        series.readings.push_back({speed, 4, 4.5, way / (2.54 - 2 * poolRadius)});
    }
    return {"lengths", "How far a firm stroke goes", "Ball speed, mph", "Table lengths", {series}};
}

Experiment tipContactTime(const Resolver &pool)
{
    // Kornfeind and others, Procedia Engineering 112 (2015). They give no speed for a break, so 9 m/s is a guess.
    const auto &model = dynamic_cast<const StrokeModel &>(*pool.cueStrike.model);
    Series series{"level, centre ball"};
    for (const auto &[speed, measured, cue] :
         {std::tuple(1.5, 1.0, Cue::Play), {4.5, 0.85, Cue::Play}, {9, 0.7, Cue::Break}}) {
        const Ball ball = resting(1, 0.6);
        BallState state = ball.state;
        FollowThrough tip;
        model.resolve({pool.constants,
                       {.speed = speed, .cue = cue},
                       *pool.ballBall.model,
                       *pool.ballFriction.model,
                       {&ball, 1},
                       {},
                       {},
                       nullptr},
                      {{&state, 1}, {}, {}, tip});
        series.readings.push_back(exactly(speed, measured, 1000 * tip.contactTime));
    }
    return {"contact-time", "How long the tip presses", "Cue speed, m/s (9 is a guess)", "Contact time, ms", {series}};
}

Experiment jumps(const Resolver &pool)
{
    // Lewandowski, Faustino and Cox 2006: a machine's jumps were 12 and 21 cm high, at a speed that they do not give.
    Experiment experiment{"jumps", "Jumps at 45°; the bar's speed is a guess", "Cue speed, m/s", "Height, mm", {}};
    for (const Cue cue : {Cue::Jump, Cue::Break, Cue::Play}) {
        Series &series
            = experiment.series.emplace_back(Series{std::string(cueNames.at(static_cast<std::size_t>(cue)))});
        for (const double speed : {2, 3, 4, 5, 6, 7}) {
            const Shot shot{openCloth(), {resting(30, 30)}, Strike{0, {speed, 0, 45 * degree, 0, 0, cue}}};
            const double height = 1000 * highestHop(Simulator().run(shot, pool), 0);
            series.readings.push_back(cue == Cue::Jump && speed == 6 ? Reading{speed, 120, 210, height}
                                                                     : exactly(speed, height, height));
        }
    }
    return experiment;
}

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

Experiment breaks(const Resolver &pool, int racks)
{
    // Professionals pot a ball on 66 to 82% of breaks, on 7 ft tables (Alciatore 2016; AzBilliards counts), at
    // 24 mph (Onoda). The band is wider, for these are no professional's chosen spots.
    Series series{"24 mph, head ball full"};
    Simulator simulator;
    for (const int feet : {7, 8, 9}) {
        Random random(1);
        int potted = 0;
        for (int rack = 0; rack < racks; ++rack) {
            Layout layout
                = findGame("8-ball")
                      ->rackUp(*findTablePreset(fmt::format("pool-{}ft", feet)), static_cast<std::uint64_t>(rack), 0)
                      .layout;
            const TableGeometry &table = layout.table.geometry();
            layout.place(0, headSpot(table) + Vec3(-0.01, random.within(0.35) * table.width, 0));
            Strike strike{
                0,
                {.speed = cueSpeedFor(24 * mph, {}, pool, Cue::Break),
                 .direction = directionOf(layout.position(1) - layout.position(0)) + random.within(0.1 * degree),
                 .cue = Cue::Break}};
            strike.stroke.elevation = clearingElevation(layout, strike);
            const auto ends = std::span(simulator.run(layout.shot(strike), pool).finalStates).subspan(1);
            potted += std::ranges::count(ends, Motion::Pocketed, &BallState::motion) > 0 ? 1 : 0;
        }
        series.readings.push_back({static_cast<double>(feet), 60, 85, 100.0 * potted / racks});
    }
    return {"breaks", "8-ball breaks that pot a ball", "Table, feet", "Breaks, %", {series}};
}

} // namespace baize::test
