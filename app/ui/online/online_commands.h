#pragma once

#include "online_models.h"
#include "ui/kit/commands.h"

namespace baize::ui {

void addOnlineCommands(Commands &commands, const OnlineModels &online, PlayerSeat &seat, Navigator &navigator);

} // namespace baize::ui
