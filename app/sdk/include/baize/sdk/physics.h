#pragma once

#include "common.h"

#include <baize/physics/models.h>

#include <filesystem>

namespace baize::sdk {

/// Lists the plugins, and any that were rejected, as `baize-sim models --json` does. Plugins are looked for only once:
/// beside this library, in the user's data folder, and in BAIZE_PLUGIN_PATH.
[[nodiscard]] BAIZE_SDK_EXPORT std::string modelsJson();

struct PhysicsData;

/// A choice of models and constants, for every kind of table, with its plugins loaded.
class BAIZE_SDK_EXPORT Physics : public Handle<PhysicsData> {
public:
    using Handle::Handle;

    /// Makes the `realistic` preset.
    Physics();
    [[nodiscard]] static Physics preset(std::string_view name);

    /// Reads a profile, such as {"preset": "realistic", "models": {"linear_cushion": "han_2005"}}, or pooltool's
    /// resolver.
    [[nodiscard]] static Physics fromJson(std::string_view text);
    [[nodiscard]] static Physics load(const std::filesystem::path &file);
    [[nodiscard]] std::string toJson() const;

    /// What could not be carried over from pooltool.
    [[nodiscard]] std::vector<std::string> warnings() const;

    /// Returns the resolver for a table, for use with a Simulator of your own.
    [[nodiscard]] const Resolver &resolver(std::string_view table = "pool-9ft") const;
};

} // namespace baize::sdk
