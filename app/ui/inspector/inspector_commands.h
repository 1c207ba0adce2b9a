#pragma once

#include "event_list.h"
#include "ui/shell/commands.h"

namespace baize::ui {

void addInspectorCommands(Commands &commands, Inspector &inspector, EventList &events, Playback &playback);

} // namespace baize::ui
