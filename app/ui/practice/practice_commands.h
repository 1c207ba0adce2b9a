#pragma once

#include "editor.h"
#include "ui/drills/drill_list.h"
#include "ui/kit/commands.h"
#include "ui/kit/navigator.h"

namespace baize::ui {

void addPracticeCommands(Commands &commands, const TableState &table, PracticeTable &practice, PlayerSeat &seat,
                         Navigator &navigator);
void addDrillCommands(Commands &commands, DrillTable &drill, DrillList &drills, PracticeTable &practice,
                      Preferences &preferences, Navigator &navigator);
void addEditorCommands(Commands &commands, Editor &editor);

} // namespace baize::ui
