#include "online_commands.h"

namespace baize::ui {

void addOnlineCommands(Commands &commands, const OnlineModels &online, PlayerSeat &seat, Navigator &navigator)
{
    commands.addTopic(Command::tr("Online"), Command::tr("New game, or paste a link. Then the bar above the table"));
    commands.add({"chat", {Qt::Key_Slash}, Command::tr("chat"), "chat", Command::tr("Chat")},
                 [&] { online.chat->beginTyping(); });
    commands.add({.name = "join", .icon = "link"}, [&] { online.doorway->askForLink(); });
    commands.add({.name = "links", .icon = "link", .purpose = Command::tr("The links to play, watch or return")}, [&] {
        if (online.status->isOnTable())
            navigator.show(Navigator::LinksPage);
    });
    commands.add({.name = "resign", .icon = "flag"}, [&] { seat.resign(); });
}

} // namespace baize::ui
