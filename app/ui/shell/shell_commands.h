#pragma once

#include "ui/files/file_saver.h"
#include "ui/kit/commands.h"
#include "ui/kit/navigator.h"
#include "ui/review/scoresheet.h"
#include "ui/stroke/player_seat.h"

namespace baize::ui {

void addMatchCommands(Commands &commands, const TableState &table, PlayerSeat &seat, Lobby &lobby, RatedMatch &rated);
void addFileCommands(Commands &commands, FileOpener &opener, FileSaver &saver, Navigator &navigator);
void addPageCommands(Commands &commands, Navigator &navigator, Scoresheet &scoresheet);

} // namespace baize::ui
