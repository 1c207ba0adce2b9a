#pragma once

#include "coaching.h"
#include "ui/kit/commands.h"

namespace baize::ui {

void addCoachCommands(Commands &commands, const Coaching &coaching, Inspector &inspector, Navigator &navigator);

} // namespace baize::ui
