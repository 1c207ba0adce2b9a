#pragma once

#include "analysis/shot_summary.h"

namespace baize {

/// Describes an event, such as "The cue ball hits the 3".
[[nodiscard]] std::string inWords(const PlayedShot &played, const Event &event);

/// Gives the tip's place in radii from the centre, such as "0.20 right, 0.30 low".
[[nodiscard]] std::string tipInWords(const Stroke &stroke);

/// Names the tip's place, such as "Low right" or "Centre".
[[nodiscard]] std::string englishInWords(const Stroke &stroke);

/// Names a pace, such as "Medium".
[[nodiscard]] std::string inWords(Pace pace);

/// Names a pocket of a preset table, such as "side left". Any other pocket goes by its id.
[[nodiscard]] std::string pocketInWords(const Circle &pocket);

[[nodiscard]] std::string inWords(Cue cue);

/// Names a flag that the games know, such as "Double hit". Any other flag goes by its own name.
[[nodiscard]] std::string flagInWords(const std::string &flag);

/// Says what would go wrong between the tip and the ball in a predicted shot, if anything.
[[nodiscard]] std::string warningOf(const Outcome &predicted);

/// Describes a stroke in three short sentences: its speed, its tip and its elevation.
[[nodiscard]] std::string strokeInWords(const Stroke &stroke, double ballSpeed);

/// Gives the cut and the throw as a sentence.
[[nodiscard]] std::string inWords(const OpeningHit &hit);

} // namespace baize
