#include "fitted_json.h"

#include "files/formats/shot_file.h"

#include <nlohmann/json.hpp>

namespace baize {
namespace {

/// To the second digit of its error, since any more would be noise.
std::string withError(double value, double error, std::string_view unit = {})
{
    constexpr double mostDecimals = 4;

    const auto decimals = static_cast<int>(std::clamp(1 - std::floor(std::log10(error)), 0.0, mostDecimals));
    return fmt::format("{0:.{2}f} ± {1:.{2}f}{3}", value, error, decimals, unit);
}

} // namespace

Json fittedToJson(const fit::TrackedShot &shot, const fit::FittedStroke &fitted, const Profile &physics)
{
    const fit::Figures &figures = fitted.figures;
    const fit::Figures &errors = fitted.uncertainty;
    const double direction = wrappedDegrees(figures.direction / degree);
    const double time = shot.start + figures.delay;
    const std::string note = fmt::format(
        "Fitted to within {:.2f} cm RMS. {}: speed {}, direction {}, elevation {}, side {}, height {}, struck at {}.",
        100 * fitted.error, fitted.premise.isRaised ? "The track shows a raised cue" : "The cue is taken to be level",
        withError(figures.speed, errors.speed, " m/s"), withError(direction, errors.direction / degree, "°"),
        withError(figures.elevation / degree, errors.elevation / degree, "°"), withError(figures.side, errors.side),
        withError(figures.height, errors.height), withError(time, errors.delay, " s"));

    ShotSetup setup{shot.layout, Strike{shot.cueBall, fitted.stroke()}, physics, shot.id, note};
    setup.layout.balls = fitted.balls;
    setup.strike->stroke.direction = direction * degree;
    Json json = toJson(setup);
    json["fit"] = {{"error", fitted.error},
                   {"noise", shot.noise},
                   {"is_raised", fitted.premise.isRaised},
                   {"time", time},
                   {"ball_speed", figures.ballSpeed},
                   {"ball_direction", wrappedDegrees(figures.ballDirection / degree)},
                   {"uncertainty",
                    {{"speed", errors.speed},
                     {"direction", errors.direction / degree},
                     {"elevation", errors.elevation / degree},
                     {"side", errors.side},
                     {"height", errors.height},
                     {"time", errors.delay},
                     {"ball_speed", errors.ballSpeed},
                     {"ball_direction", errors.ballDirection / degree}}}};
    return json;
}

} // namespace baize
