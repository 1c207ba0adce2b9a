#pragma once

#include "coach/diagnosis.h"

#include <string>

namespace baize {

/// Why the shot did what it did: "Too thick by 1.9°, and the pocket allowed 1.1°. Throw was 0.7° of that."
[[nodiscard]] std::string inWords(const coach::Diagnosis &diagnosis, const coach::ShotInContext &inContext);
/// Explains the terms of the diagnosis's sentence to a beginner. The result may be empty.
[[nodiscard]] std::string glossOf(const coach::Diagnosis &diagnosis);
/// Explains only what thick or thin means.
[[nodiscard]] std::string cutGlossOf(const coach::Diagnosis &diagnosis);
/// How one stroke must change to become another: "Aim 0.4° further left. Play it harder."
[[nodiscard]] std::string changeInWords(const Stroke &from, const Stroke &to);

} // namespace baize
