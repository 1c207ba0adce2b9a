#pragma once

#include "pointer.h"
#include "ui/aids/hints.h"
#include "ui/kit/commands.h"
#include "ui/stroke/computer_player.h"

namespace baize::ui {

void addStrokeCommands(Commands &commands, Aim &aim, Pointer &pointer, PlayerSeat &seat);
void addViewCommands(Commands &commands, CameraRig &camera, Preferences &preferences, Hints &hints);
void addTurnCommands(Commands &commands, Calls &calls, PlayerSeat &seat);
void addReplayCommands(Commands &commands, Playback &playback, ComputerPlayer &computer, Preferences &preferences,
                       Notices &notices);

} // namespace baize::ui
