#pragma once

#include "game/layout.h"

#include <baize/physics/profile.h>

namespace baize {

/// "The cue ball hits the 3".
[[nodiscard]] std::string describe(const Layout &layout, const Outcome &outcome, const Event &event);

/// The id of the line, arc or pocket that was hit, or nothing.
[[nodiscard]] std::string_view featureOf(const TableGeometry &geometry, const Event &event);

/// The id of the model that resolved it. Leaving the table takes none.
[[nodiscard]] std::string modelOf(const Profile &profile, const Event &event);

/// "0.20 right, 0.30 low", in radii from the centre.
[[nodiscard]] std::string describeTip(const Stroke &stroke);

} // namespace baize
