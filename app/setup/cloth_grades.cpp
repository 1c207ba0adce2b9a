#include "cloth_grades.h"

namespace baize {
namespace {

/// The rise for each metre across the table. The second is all that a tournament slate may have.
constexpr std::array<double, gradeCount> slopes{0, 0.0002, 0.0005, 0.001, 0.0015};

/// A table usually sinks at one leg, and it is twice as long as it is wide.
constexpr double slopeAlong = 0.5;

/// Factors on the pull and the turn that `napped` has by default.
constexpr std::array<double, gradeCountOf(Condition::Nap)> napFactors{0, 1, 2};

const ModelInfo *builtInCloth(const Profile &profile, const Catalog &catalog)
{
    const auto choice = profile.models.find("cloth");
    const ModelInfo *model = choice == profile.models.end() ? nullptr : catalog.find("cloth", choice->second.id);
    return model && model->isBuiltIn ? model : nullptr;
}

double numberIn(const ParameterValues &values, std::string_view key)
{
    const auto found = values.find(key);
    const double *number = found == values.end() ? nullptr : std::get_if<double>(&found->second);
    return number ? *number : 0;
}

/// The plainest model that has these slopes.
ModelChoice plainCloth(double along, double across)
{
    return along == 0 && across == 0 ? ModelChoice{"level", {}}
                                     : ModelChoice{"sloped", {{"slope_x", along}, {"slope_y", across}}};
}

/// Anything but zero counts as the first grade above zero, at least.
std::size_t nearestIn(std::span<const double> grades, double value)
{
    const auto distance = [&](double grade) { return std::abs(grade - value); };
    return value == 0
               ? 0
               : static_cast<std::size_t>(std::ranges::min_element(grades.subspan(1), {}, distance) - grades.begin());
}

} // namespace

Profile withClothGrade(Profile profile, TableKind kind, Condition condition, std::size_t grade, const Catalog &catalog)
{
    const ModelInfo *model = builtInCloth(profile, catalog);
    const ModelInfo *napped = catalog.find("cloth", "napped");
    if (!model || !napped)
        return profile;
    ModelChoice &cloth = profile.models.at("cloth");
    const bool isLevel = condition == Condition::Level;
    const double along = isLevel ? slopeAlong * slopes.at(grade) : numberIn(cloth.parameters, "slope_x");
    const double across = isLevel ? slopes.at(grade) : numberIn(cloth.parameters, "slope_y");
    if (isLevel) {
        if (model->id == "level" || model->id == "sloped")
            cloth = plainCloth(along, across);
    } else if (!isLikeSnooker(kind)) {
        return profile;
    } else if (grade > 0) {
        cloth = {napped->id, napped->defaults()};
        for (const char *key : {"pull", "turn"})
            std::get<double>(cloth.parameters.at(key)) *= napFactors.at(grade);
    } else if (model == napped) {
        cloth = plainCloth(along, across);
    }
    if (!isSameName(cloth.id, "level")) {
        cloth.parameters["slope_x"] = along;
        cloth.parameters["slope_y"] = across;
    }
    return profile;
}

std::size_t nearestClothGrade(const Profile &profile, Condition condition, const Catalog &catalog)
{
    const ModelInfo *model = builtInCloth(profile, catalog);
    if (!model)
        return 0;
    const ParameterValues &values = profile.models.at("cloth").parameters;
    if (condition == Condition::Level) {
        const double steepest = std::hypot(numberIn(values, "slope_x"), numberIn(values, "slope_y"));
        return nearestIn(slopes, steepest / std::hypot(1, slopeAlong));
    }
    return model->id == "napped" ? nearestIn(napFactors, numberIn(values, "turn") / numberIn(model->defaults(), "turn"))
                                 : 0;
}

} // namespace baize
