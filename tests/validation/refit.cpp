// Fits the cushions of `realistic`, and its friction between balls, to the published measurements. It prints the models
// as assets/physics/realistic.json has them, and then how well they do, on what it fitted and on what it held out.
//
// No search starts from the preset's present figures, so a run repeats the whole fit.

#include "chart.h"
#include "fit/minimise.h"
#include "tool.h"

#include <QtConcurrentRun>

#include <nlohmann/json.hpp>

namespace baize::test {
namespace {

struct Knob {
    std::vector<const char *> roles;
    const char *key;
    double low;
    double high;
};

/// Adds up misses, each in units of how far out it may fairly be.
class Cost {
public:
    void add(double miss, double tolerance) { m_sum += std::pow(miss / tolerance, 2); }
    void addShortfall(double value, double least, double tolerance) { add(std::max(least - value, 0.0), tolerance); }

    /// A reading with a spread is drawn to its middle, and held inside it.
    void add(const Experiment &experiment, double tolerance)
    {
        for (const Experiment fitted = experiment.only(false); const Series &series : fitted.series) {
            for (const Reading &reading : series.readings) {
                const double off = std::abs(reading.simulated - (reading.low + reading.high) / 2);
                const double half = (reading.high - reading.low) / 2;
                add(std::max(off - 0.7 * half, 0.0), tolerance);
                if (half > 0)
                    add(off, 2 * half);
            }
        }
    }

    [[nodiscard]] double sum() const { return m_sum; }

private:
    double m_sum = 0;
};

struct Problem {
    TableKind table;
    std::vector<Knob> knobs;
    void (*judge)(const Resolver &resolver, Cost &cost);
    int evaluations;
};

/// What players know of any cushion, though nobody has measured it.
void judgeLore(const Resolver &resolver, std::string_view table, Cost &cost)
{
    constexpr double plainlyShort = 5; // degrees
    constexpr double slightHop = 1.3;  // mm for each m/s

    for (const Reading &reading : reverseSide(resolver, table).readings)
        cost.addShortfall(reading.simulated, plainlyShort, 0.5);
    // Side takes about as well on a slow ball as on a firm one.
    const std::vector<Reading> turns = sideOffSquare(resolver, table).readings;
    cost.addShortfall(turns.front().simulated, 0.85 * turns.back().simulated, 1);
    for (const Reading &reading : cushionHops(resolver, table).readings)
        cost.addShortfall(slightHop * reading.x, reading.simulated, 1);
}

double spreadOf(const Experiment &experiment)
{
    const auto [least, most] = std::ranges::minmax(experiment.series.front().readings, {}, &Reading::simulated);
    return most.simulated - least.simulated;
}

void judgeThrow(const Resolver &pool, Cost &cost)
{
    // The two sets disagree about medium speeds, so the fit serves whichever is further from its aim.
    cost.add(std::max(throwAgainstCut(pool).rmsMiss() / 0.7, throwWithSide(pool).rmsMiss() / 0.9), 0.01);
}

void judgePool(const Resolver &pool, Cost &cost)
{
    constexpr double littleEffect = 0.3; // diamonds

    judgeLore(pool, "pool-9ft", cost);
    // The source says only "slow", so the angles must hold over the speeds that it might mean.
    cost.add(rollingRebounds(pool), 0.7);
    cost.add(rollingRebounds(pool, "pool-9ft", 0.6), 1.5);
    cost.add(slidingBanks(pool), 0.03);
    Experiment tracks = cornerFive(pool, pool);
    tracks.series.pop_back();
    cost.add(tracks, 0.2);
    cost.addShortfall(littleEffect, spreadOf(runningSide(pool)), 0.15);
    const Reading lengths = tableLengths(pool).series.front().readings[1];
    cost.add(lengths.simulated - (lengths.low + lengths.high) / 2, 0.08);
}

void judgeSnooker(const Resolver &snooker, Cost &cost)
{
    constexpr double plainlyNarrower = 0.4; // degrees

    cost.add(snookerRebound(snooker), 0.03);
    for (const char *table : {"snooker", "english-7ft"}) {
        judgeLore(snooker, table, cost);
        // No angles were measured on these tables, so pool's serve as a loose guide.
        for (const double speed : {0.6, 1.0})
            cost.add(rollingRebounds(snooker, table, speed), 5);
        const std::vector<Reading> windows = windowsDownTheRail(snooker, table).readings;
        cost.addShortfall(windows[0].simulated - windows[1].simulated, plainlyNarrower, 0.07);
        cost.addShortfall(windows[1].simulated - windows[3].simulated, plainlyNarrower, 0.07);
        cost.addShortfall(windows[2].simulated - windows[3].simulated, 0, 0.07);
    }
}

std::vector<Knob> rubberKnobs(double mostFade, double mostGlance)
{
    const std::vector roles{"linear_cushion", "circular_cushion"};
    return {{roles, "bounce", 0.8, 1.1},    {roles, "grip", 0.2, 1.6},       {roles, "omega_ratio", 1, 2},
            {roles, "fade", 0, mostFade},   {roles, "fade_speed", 0.5, 5},   {roles, "wrap", 0, 1},
            {roles, "slip_grip", 0, 2},     {roles, "grip_fade", 0, 0.6},    {roles, "roll_drag", 0, 0.14},
            {roles, "twist_drag", 0, 0.04}, {roles, "glance", 0, mostGlance}};
}

/// `x` runs from -1 to 1 over each knob's range. Values are rounded to the four decimals that the preset keeps.
Profile turned(Profile profile, const Problem &problem, const fit::Vector &x)
{
    constexpr double resolution = 10'000;

    for (Eigen::Index index = 0; const auto &[roles, key, low, high] : problem.knobs) {
        const double value = std::lerp(low, high, (x[index++] + 1) / 2);
        for (const char *role : roles)
            profile.models.at(role).parameters[key] = std::round(value * resolution) / resolution;
    }
    return profile;
}

Profile solve(const Problem &problem)
{
    // Towards the middle of each range. It settles what the measurements leave open, and keeps the fit off its bounds.
    constexpr double pull = 1.5;

    const Profile start = preset("realistic", problem.table);
    const auto costAt = [&](const fit::Vector &x) {
        Cost cost;
        problem.judge(resolverOf(turned(start, problem, x)), cost);
        cost.add(x.norm(), pull);
        return cost.sum();
    };
    fit::Vector x = fit::Vector::Zero(std::ssize(problem.knobs));
    fit::searchWidely(x, fit::Vector::Ones(x.size()), costAt, problem.evaluations, 1);
    return turned(start, problem, x);
}

void printModels(const char *table, const Profile &profile, std::initializer_list<const char *> roles)
{
    for (const char *role : roles)
        fmt::print("{} \"{}\": {}\n", table, role, toJson(profile)["models"][role].dump());
}

void refit()
{
    const std::vector friction{"ball_friction"};
    const std::vector ballBall{"ball_ball"};
    const Problem balls{TableKind::Pool,
                        {{friction, "a", 0, 0.04},
                         {friction, "b", 0.04, 0.12},
                         {friction, "half_speed", 1, 3},
                         {ballBall, "spring", 0, 0.6},
                         {ballBall, "spring_fade", 0, 2}},
                        judgeThrow,
                        3000};
    const Problem poolRubber{TableKind::Pool, rubberKnobs(0.3, 0.3), judgePool, 80'000};
    // Only square hits were measured on a snooker table, and nothing says that a glancing one loses much more.
    Problem snookerRubber{TableKind::Snooker, rubberKnobs(0.6, 0.05), judgeSnooker, 24'000};
    // A jaw is thin rubber on wood, so it need not go as dead under pace as a rail does.
    snookerRubber.knobs.push_back({{"circular_cushion"}, "fade", 0.25, 0.6});

    std::ignore = catalog();
    const QFuture<Profile> meanwhile = QtConcurrent::run([&] { return solve(snookerRubber); });
    Profile poolProfile = solve(poolRubber);
    const Profile ballsProfile = solve(balls);
    for (const char *role : {"ball_ball", "ball_friction"})
        poolProfile.models.at(role) = ballsProfile.models.at(role);
    const Profile snookerProfile = meanwhile.result();
    printModels("pool", poolProfile, {"ball_ball", "ball_friction", "linear_cushion", "circular_cushion"});
    printModels("snooker", snookerProfile, {"linear_cushion", "circular_cushion"});

    const Resolver pool = resolverOf(poolProfile);
    const Resolver snooker = resolverOf(snookerProfile);
    for (const Experiment &experiment :
         {throwAgainstCut(pool), throwWithSide(pool), throwAgainstSpeed(pool), rollingRebounds(pool),
          slidingBanks(pool), rollingKicks(pool), cornerFive(pool, resolverOf(preset("realistic", TableKind::Carom))),
          runningSide(pool), tableLengths(pool), pocketWidth(pool, true), pocketWidth(pool, false),
          snookerRebound(snooker),
          Experiment{
              {},
              "Reverse side",
              {},
              {},
              {reverseSide(pool, "pool-9ft"), reverseSide(snooker, "snooker"), reverseSide(snooker, "english-7ft")}},
          Experiment{{},
                     "Side off a square hit",
                     {},
                     {},
                     {sideOffSquare(pool, "pool-9ft"), sideOffSquare(snooker, "snooker")}},
          Experiment{{},
                     "Rounded corners",
                     {},
                     {},
                     {windowsDownTheRail(snooker, "snooker"), windowsDownTheRail(snooker, "english-7ft")}}})
        printReport(experiment);
}

} // namespace
} // namespace baize::test

int main(int argc, char **argv)
{
    return baize::test::runTool(argc, argv, [](const QStringList &) { baize::test::refit(); });
}
