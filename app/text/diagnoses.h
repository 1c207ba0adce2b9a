#pragma once

#include "coach/diagnosis.h"

#include <string>

namespace baize {

/// The cause, if there is one, and what happened: "Too thick by a quarter of a ball. The 3 missed the foot left
/// pocket."
[[nodiscard]] std::string inWords(const coach::Diagnosis &diagnosis, const coach::ShotInContext &shot);
/// Explains the cause to a beginner, and gives its angles. The result may be empty.
[[nodiscard]] std::string glossOf(const coach::Diagnosis &diagnosis, const coach::ShotInContext &shot);
/// Explains only what thick or thin means.
[[nodiscard]] std::string cutGlossOf(const coach::Diagnosis &diagnosis, const coach::ShotInContext &shot);
/// How the stroke must change to work: "Aim a quarter of a ball further left." It is empty if there is no remedy.
[[nodiscard]] std::string remedyInWords(const coach::Diagnosis &diagnosis, const coach::ShotInContext &shot);

} // namespace baize
