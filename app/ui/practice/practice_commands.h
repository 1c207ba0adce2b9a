#pragma once

#include "drill_list.h"
#include "editor.h"
#include "ui/shell/commands.h"
#include "ui/shell/navigator.h"

namespace baize::ui {

void addPracticeCommands(Commands &commands, const TableState &table, PracticeTable &practice, PlayerSeat &seat,
                         Navigator &navigator);
void addDrillCommands(Commands &commands, DrillTable &drill, DrillList &drills, PracticeTable &practice,
                      Preferences &preferences, Navigator &navigator);
void addEditorCommands(Commands &commands, Editor &editor);

} // namespace baize::ui
