#pragma once

#include "coach/review.h"

#include <string>

namespace baize {

/// Names a grade, such as "Mistake".
[[nodiscard]] std::string inWords(coach::ShotGrade grade);
/// Names a technique for a heading, such as "Cuts".
[[nodiscard]] std::string inWords(Technique technique);
/// Explains a technique to someone who does not know the word, such as "pots at an angle".
[[nodiscard]] std::string glossOf(Technique technique);

/// What was tried, and its chance for a player of this standard. It is empty if what was tried is unclear.
[[nodiscard]] std::string chanceInWords(const coach::ShotReview &shot);
/// Whether the choice or the execution was at fault, or why neither was. It is empty where the coach cannot tell.
[[nodiscard]] std::string faultInWords(const coach::ShotReview &shot);
/// The striker's chance of the rack, such as "Chance of winning: 55% before, 41% after".
[[nodiscard]] std::string swingInWords(const coach::ShotReview &shot);
/// Advice on the better shot that the coach found, from the rack that the shot was played in. It is empty if none was.
[[nodiscard]] std::string betterInWords(const coach::ShotReview &shot, const Game &game, const Rack &rack);
/// The exercise's own note, or else words for its goal.
[[nodiscard]] std::string taskOf(const Exercise &exercise);

} // namespace baize
