#include "practice_commands.h"

namespace baize::ui {

void addPracticeCommands(Commands &commands, const TableState &table, PracticeTable &practice, PlayerSeat &seat,
                         Navigator &navigator, Notices &notices)
{
    commands.addTopic(Command::tr("Practice"), Command::tr("The buttons above the table"));
    commands.add({"retry",
                  {Qt::Key_Y},
                  Command::tr("retry"),
                  "reset",
                  Command::tr("Set the last shot up again, with the same stroke")},
                 [&] { seat.retry(); });
    commands.add({"rack", {Qt::CTRL | Qt::Key_R}, Command::tr("re-rack"), "rack", Command::tr("Rack the balls again")},
                 [&] { table.canRearrange() ? practice.rackAgain() : navigator.show(Navigator::MenuPage); });
    commands.add(
        {"gallery", {Qt::Key_G}, Command::tr("shots"), "gallery", Command::tr("Example shots and your saved layouts")},
        [&] { navigator.show(Navigator::GalleryPage); });
    commands.add({"saveLayout", {Qt::CTRL | Qt::Key_S}, Command::tr("save"), "save", Command::tr("Keep this layout")},
                 [&] {
                     if (allowsAnalysis(table, notices))
                         navigator.show(Navigator::SaveLayoutPage);
                 });
}

void addEditorCommands(Commands &commands, Editor &editor)
{
    commands.addTopic(Command::tr("Edit"), Command::tr("Drag any ball; click the cloth to add one"),
                      Command::Scope::Editing);
    commands.add(
        {"edit", {Qt::Key_L}, Command::tr("edit"), "edit", Command::tr("Add, move and remove balls")},
        [&] { editor.toggle(); }, Command::Scope::Anywhere);
    commands.add({"selectBall", {Qt::Key_N}, Command::tr("select, then arrows move")}, [&] { editor.selectNext(); });
    commands.add({"addBall", {Qt::Key_A}, Command::tr("add")}, [&] { editor.add(); });
    commands.add({"removeBall", {Qt::Key_Delete, Qt::Key_Backspace}, Command::tr("remove")}, [&] { editor.remove(); });
    commands.add({"strikeBall", {Qt::Key_Space}, Command::tr("use as cue ball")}, [&] { editor.strikeSelected(); });
    commands.add({.name = "clearTable", .purpose = Command::tr("Take off every ball but the one you strike")},
                 [&] { editor.clear(); });
    commands.add({"doneEditing", {Qt::Key_Enter, Qt::Key_Return}}, [&] { editor.toggle(); });
}

} // namespace baize::ui
