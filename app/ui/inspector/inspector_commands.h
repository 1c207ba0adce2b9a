#pragma once

#include "inspection.h"
#include "ui/shell/commands.h"

namespace baize::ui {

void addInspectorCommands(Commands &commands, const Inspection &inspection, Playback &playback);

} // namespace baize::ui
