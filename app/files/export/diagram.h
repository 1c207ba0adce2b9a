#pragma once

#include "files/formats/replay_file.h"

namespace baize {

/// The shot from above as SVG, drawn to scale: the table, where each ball starts, goes and stops, the stroke and a
/// key.
[[nodiscard]] std::string toSvg(const PlayedShot &file);

/// Draws the diagrams of several shots, one below another.
[[nodiscard]] std::string toSvgSheet(std::span<const PlayedShot> files);

} // namespace baize
