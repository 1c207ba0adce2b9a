#pragma once

#include "library/settings/settings.h"

namespace baize::ui {

/// Settles how the game is drawn, before any window is made: with OpenGL, or else with Vulkan. Returns the quality to
/// start from on that renderer, or the words for why there is none, to follow "because".
[[nodiscard]] tl::expected<Quality, std::string> chooseGraphics();

} // namespace baize::ui
