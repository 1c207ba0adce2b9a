#pragma once

#include "inspector_models.h"
#include "ui/kit/commands.h"

namespace baize::ui {

void addInspectorCommands(Commands &commands, const InspectorModels &inspection, Playback &playback);

} // namespace baize::ui
