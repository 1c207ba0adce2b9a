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

/// What was tried, and its chance for a player of this standard.
[[nodiscard]] std::string chanceInWords(const coach::ShotReview &shot);
/// Whether the choice or the execution was at fault, or why neither was.
[[nodiscard]] std::string faultInWords(const coach::ShotReview &shot);
/// The exercise's own note, or else words for its goal.
[[nodiscard]] std::string taskOf(const Exercise &exercise);

} // namespace baize
