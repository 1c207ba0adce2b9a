#pragma once

#include "editor.h"
#include "practice_table.h"
#include "ui/kit/commands.h"
#include "ui/kit/navigator.h"

namespace baize::ui {

void addPracticeCommands(Commands &commands, const TableState &table, PracticeTable &practice, PlayerSeat &seat,
                         Navigator &navigator, Notices &notices);
void addEditorCommands(Commands &commands, Editor &editor);

} // namespace baize::ui
