#pragma once

#include "library/settings/settings.h"
#include "paint.h"
#include "table/ball_set.h"

#include <baize/physics/table.h>

// The colours that the player chooses. Each is what it looks like under white light, before the film's curve.
namespace baize::ui {

[[nodiscard]] QColor clothColour(TableKind kind, Cloth cloth = Cloth::Usual);
[[nodiscard]] QColor woodColour(TableKind kind, Wood wood = Wood::Usual);
[[nodiscard]] BallLook lookOf(const BallLabel &ball, BallColours colours);

} // namespace baize::ui
