#pragma once

#include "review_models.h"
#include "ui/kit/commands.h"

namespace baize::ui {

void addCoachCommands(Commands &commands, const ReviewModels &coaching, Inspector &inspector, Navigator &navigator);

} // namespace baize::ui
