#include "inspector_commands.h"

namespace baize::ui {

namespace {

void addTimelineCommands(Commands &commands, EventList &events, Playback &playback)
{
    constexpr double fineStep = 0.01; // s

    const auto step = [&events, &playback](int by) {
        return [&events, &playback, by](int fineness) {
            fineness > 0 ? playback.seek(playback.time() + fineStep * by) : events.step(by);
        };
    };
    const QString steps = Command::tr("step");
    const QString speeds = Command::tr("speed");
    const QString ends = Command::tr("to either end");
    commands.addTopic(Command::tr("Timeline"), Command::tr("In the inspector, drag along the plot below the table"),
                      Command::Scope::Inspecting);
    commands.add({"previousEvent", {Qt::Key_Left}, steps, "previous", Command::tr("The event before")}, step(-1));
    commands.add({"nextEvent", {Qt::Key_Right}, steps, "skip", Command::tr("The next event")}, step(1));
    commands.add({"forward", {Qt::Key_Space}, Command::tr("play"), "play", Command::tr("Play or pause")},
                 [&] { playback.togglePause(false); });
    commands.add({"reverse", {Qt::Key_J}, Command::tr("backwards"), "reverse", Command::tr("Play backwards")},
                 [&] { playback.togglePause(true); });
    commands.add({"loop", {Qt::Key_L}, Command::tr("loop"), "loop", Command::tr("Loop")},
                 [&] { playback.toggleLooping(); });
    commands.add({"faster", {Qt::Key_Up}, speeds}, [&] { playback.setGear(playback.gear() + 1); });
    commands.add({"slower", {Qt::Key_Down}, speeds}, [&] { playback.setGear(playback.gear() - 1); });
    commands.add({"toStart", {Qt::Key_Home}, ends}, [&] { playback.seek(0); });
    commands.add({"toEnd", {Qt::Key_End, Qt::Key_F}, ends}, [&] { playback.seek(playback.duration()); });
}

} // namespace

void addInspectorCommands(Commands &commands, const InspectorModels &inspection, Playback &playback)
{
    Inspector &inspector = *inspection.inspector;
    const QString turns = Command::tr("other shots");
    commands.addTopic(Command::tr("Inspect"), Command::tr("The button below the table; then click any ball"),
                      Command::Scope::Inspecting);
    commands.add(
        {"inspect",
         {Qt::Key_I},
         Command::tr("open or close"),
         "inspect",
         Command::tr("Paths, events, forces and other physics")},
        [&] { inspector.open(); }, Command::Scope::Anywhere);
    commands.add({"closeInspector", {Qt::Key_Escape, Qt::Key_I}, {}, "close", Command::tr("Back to the game")},
                 [&] { inspector.close(); });
    commands.add({"inspectNextBall", {Qt::Key_N}, Command::tr("next ball")},
                 [&] { inspector.chooseBall(inspector.ball() + 1); });
    commands.add({"earlierShot", {Qt::Key_PageUp}, turns, "left", Command::tr("The shot before")},
                 [&] { inspector.turnShot(-1); });
    commands.add({"laterShot", {Qt::Key_PageDown}, turns, "right", Command::tr("The shot after")},
                 [&] { inspector.turnShot(1); });
    commands.add({"playFromHere",
                  {Qt::Key_Y},
                  Command::tr("play from here"),
                  {},
                  Command::tr("Take this position and stroke to the practice table")},
                 [&] { inspector.playFromHere(true); });
    commands.add({.name = "practiseMoment", .icon = "cue"}, [&] { inspector.playFromHere(false); });
    commands.add({.name = "showFoul", .purpose = Command::tr("Go to that moment in the inspector")},
                 [&] { inspector.showRuling(); });

    addTimelineCommands(commands, *inspection.events, playback);
}

} // namespace baize::ui
