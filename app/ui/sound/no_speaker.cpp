// Stands in for speaker.cpp where Qt has no Multimedia module.

#include "speaker.h"

namespace baize::ui {

void Speaker::play(std::span<const float>, double, double) {}
void Speaker::stop() {}

} // namespace baize::ui
