#pragma once

#include "inspection.h"
#include "ui/kit/commands.h"

namespace baize::ui {

void addInspectorCommands(Commands &commands, const Inspection &inspection, Playback &playback);

} // namespace baize::ui
