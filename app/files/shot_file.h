#pragma once

#include "game/layout.h"
#include "profile_file.h"

#include <baize/physics/profile.h>

namespace baize {

constexpr std::size_t mostBalls = 10'000;

/// A `baize-shot` document.
struct ShotFile {
    Layout layout;
    std::optional<Strike> strike;
    Profile physics;
    std::string name = {};
    std::string note = {};
    std::vector<std::string> warnings = {}; ///< what the reader had to mend

    [[nodiscard]] Shot shot() const { return layout.shot(strike); }
};

/// What it returns is safe to simulate. `fallback` serves a shot that names no physics.
[[nodiscard]] ShotFile readShot(const Node &node, const Recipe &fallback);

/// With nothing left implicit, so that it reads back exactly whatever becomes of the presets.
[[nodiscard]] Json toJson(const ShotFile &file);

/// Reads the id of one of the layout's balls.
[[nodiscard]] std::size_t readBallId(const Node &node, const Layout &layout);

} // namespace baize
