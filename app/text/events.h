#pragma once

#include "analysis/shot_summary.h"

namespace baize {

/// "The cue ball hits the 3".
[[nodiscard]] std::string inWords(const PlayedShot &played, const Event &event);

/// "0.20 right, 0.30 low", in radii from the centre.
[[nodiscard]] std::string tipInWords(const Stroke &stroke);

/// "Low right", or "Centre".
[[nodiscard]] std::string englishInWords(const Stroke &stroke);

/// "Medium".
[[nodiscard]] std::string inWords(Pace pace);

/// "side left", for a pocket of one of the preset tables; otherwise its id.
[[nodiscard]] std::string pocketInWords(const Circle &pocket);

[[nodiscard]] std::string inWords(Cue cue);

/// "Double hit", for a flag that the games know; otherwise its name.
[[nodiscard]] std::string flagInWords(const std::string &flag);

} // namespace baize
