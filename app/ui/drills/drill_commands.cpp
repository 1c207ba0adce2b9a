#include "drill_commands.h"

namespace baize::ui {

void addDrillCommands(Commands &commands, DrillTable &drill, DrillList &drills, PracticeTable &practice,
                      Preferences &preferences, Navigator &navigator)
{
    commands.addTopic(Command::tr("Drills"),
                      Command::tr("The button above the table. In a drill, Hint shows you the shot"));
    commands.add({"drills",
                  {Qt::Key_F6},
                  Command::tr("drills and lessons"),
                  "drills",
                  Command::tr("Drills, the first lesson and the shot of the day"),
                  Command::Reach::Pages},
                 [&] { navigator.show(Navigator::DrillsPage); });
    commands.add({"lesson"}, [&] {
        preferences.setHasSeenHint(true);
        drills.startLesson();
    });
    commands.add({.name = "showMe",
                  .icon = "play",
                  .purpose = Command::tr("Watch the computer play this shot. It does not count")},
                 [&] { drill.demonstrate(); });
    commands.add({"skipStep"}, [&] { drill.skipStep(); });
    commands.add({"restartDrill"}, [&] { drill.restart(); });
    commands.add({"backToReview"}, [&] { drill.backToReview(); });
    commands.add({.name = "leaveDrill", .icon = "close", .purpose = Command::tr("Leave, and go to the practice table")},
                 [&] { practice.rackUp(usualGameOn(TableKind::Pool), defaultTablePreset()); });
    commands.add(
        {.name = "saveDrill", .purpose = Command::tr("Make a drill of this layout and the stroke that is lined up")},
        [&] { navigator.show(Navigator::SaveDrillPage); });
}

} // namespace baize::ui
