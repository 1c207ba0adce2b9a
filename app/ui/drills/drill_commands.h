#pragma once

#include "drill_list.h"
#include "ui/kit/commands.h"
#include "ui/kit/navigator.h"

namespace baize::ui {

void addDrillCommands(Commands &commands, DrillTable &drill, DrillList &drills, PracticeTable &practice,
                      Preferences &preferences, Navigator &navigator);

} // namespace baize::ui
