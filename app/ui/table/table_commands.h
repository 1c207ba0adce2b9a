#pragma once

#include "coach.h"
#include "computer_player.h"
#include "pointer.h"
#include "ui/shell/commands.h"

namespace baize::ui {

void addStrokeCommands(Commands &commands, Aim &aim, Pointer &pointer, PlayerSeat &seat);
void addViewCommands(Commands &commands, CameraRig &camera, Preferences &preferences, Coach &coach);
void addTurnCommands(Commands &commands, Calls &calls, PlayerSeat &seat);
void addReplayCommands(Commands &commands, Playback &playback, ComputerPlayer &computer, Preferences &preferences,
                       Notices &notices);

} // namespace baize::ui
