#pragma once

#include <baize/physics/ball.h>

#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <variant>

// A choice of physics, by name. The plugin host turns one into a Resolver.
namespace baize {

class Model;
struct Resolver;
enum class EventType : std::uint8_t;

/// A place in a profile that one model fills.
struct Role {
    std::string_view key;  ///< as in files
    std::string_view kind; ///< of the plugins that can fill it
    EventType event;       ///< at which its model is asked
    std::string_view title;
    bool isOptional; ///< a profile may have no model for it
    /// The model that a profile or a resolver stands for if it names none. Empty for most roles.
    std::string_view assumedId;

    /// Whether the model has the interface that the role needs.
    bool (*accepts)(const Model *model);

    // These reach the role's own member of a Resolver.
    void (*fill)(Resolver &resolver, const std::shared_ptr<const Model> &model, const std::string &id);
    bool (*isFilled)(const Resolver &resolver);
    const std::string &(*idIn)(const Resolver &resolver);
};

[[nodiscard]] BAIZE_EXPORT std::span<const Role> roles();

struct ConstantInfo {
    std::string_view key;
    double Constants::*member;
    std::string_view title;
    std::string_view unit;
    double min; ///< what a file may hold
    double max;
    double usualMin; ///< what is worth offering on a slider
    double usualMax;
};

[[nodiscard]] BAIZE_EXPORT std::span<const ConstantInfo> constantInfos();

using ParameterValue = std::variant<double, bool, std::string>; ///< an integer is a whole double
using ParameterValues = std::map<std::string, ParameterValue, std::less<>>;

struct ModelChoice {
    std::string id;
    ParameterValues parameters; ///< those left out take the model's defaults

    bool operator==(const ModelChoice &) const = default;
};

struct Profile {
    std::string preset; ///< the one it started from
    int dimensions = 2;
    Constants constants;
    std::map<std::string, ModelChoice, std::less<>> models; ///< by Role::key

    /// In 2D no ball leaves the cloth, so a surface model is never asked.
    [[nodiscard]] bool hasSolidTable() const { return dimensions == 3 && models.contains("surface"); }
    bool operator==(const Profile &) const = default;
};

/// Whether two names of a model or preset are the same but for case, and `-` against `_`.
[[nodiscard]] BAIZE_EXPORT bool isSameName(std::string_view first, std::string_view second);

} // namespace baize
