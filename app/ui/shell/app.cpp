#include "app.h"

#include "shell_commands.h"
#include "ui/drills/drill_commands.h"
#include "ui/input/table_commands.h"
#include "ui/inspector/inspector_commands.h"
#include "ui/practice/practice_commands.h"
#include "ui/review/coach_commands.h"

namespace baize::ui {

App::App(const Catalog &catalog, const Setup &setup)
    : saves(setup.folders, reporter())
    , library(setup.folders.data, reporter())
    , training(setup.folders.data, reporter())
    , preferences(saves, setup.usualQuality)
    , physics(catalog, preferences, notices)
    , match(PracticeTable::firstRack(setup.seed, physics.pocketSizeOn(defaultTablePreset())), physics.physics(),
            MatchController::Shots::InBackground)
    , practice(match, table, aim, physics, notices, setup.seed)
    , lobby(match, physics, library, notices, setup.seed)
    , drill(match, table, playback, inspector, lobby, physics, training, notices, setup.seed)
{
    QObject::connect(&matches, &MatchList::removing, &review, &MatchReview::forget);
    QObject::connect(&inspector, &Inspector::shotChanged, &scoreboard, [this] {
        scoreboard.lookBack(inspector.isOpen() ? std::optional(inspector.step() - 1) : std::nullopt);
    });
    QObject::connect(&hints, &Hints::demonstrationWanted, &drill, &DrillTable::demonstrate);
    QObject::connect(&match, &MatchController::changed, &preferences, [this](const SnapshotPtr &snapshot) {
        if (snapshot->cause == Snapshot::Cause::Shot)
            preferences.setHasSeenHint(true);
    });

    // In the order of the help page.
    addStrokeCommands(commands, aim, pointer, seat);
    addViewCommands(commands, camera, preferences, hints);
    addMatchCommands(commands, table, seat, lobby);
    addTurnCommands(commands, calls, seat);
    addReplayCommands(commands, playback, computer, preferences, notices);
    addInspectorCommands(commands, inspection, playback);
    addPracticeCommands(commands, table, practice, seat, navigator);
    addEditorCommands(commands, editor);
    addDrillCommands(commands, drill, drills, practice, preferences, navigator);
    addCoachCommands(commands, coaching, inspector, navigator);
    addFileCommands(commands, opener, saver, navigator);
    addPageCommands(commands, navigator, scoresheet);
}

Reporter App::reporter()
{
    return [this](const Message &problem) { notices.report(words(problem)); };
}

Command::Scope App::scopeOfKeys() const
{
    if (inspector.isOpen())
        return Command::Scope::Inspecting;
    if (table.phase() == TableState::Editing)
        return Command::Scope::Editing;
    return table.canStroke() ? Command::Scope::Aiming : Command::Scope::Anywhere;
}

QVariantMap App::properties()
{
    QVariantMap all;
    const auto add = [&](const char *name, auto &model) { all.insert(name, QVariant::fromValue(&model)); };
    add("aim", aim);
    add("calls", calls);
    add("camera", camera);
    add("hints", hints);
    add("coaching", coaching);
    add("commands", commands);
    add("computer", computer);
    add("drill", drill);
    add("drillMaker", drillMaker);
    add("drills", drills);
    add("editor", editor);
    add("filmer", filmer);
    add("gallery", gallery);
    add("guide", guide);
    add("inspection", inspection);
    add("lobby", lobby);
    add("matches", matches);
    add("matchPhysics", matchPhysics);
    add("navigator", navigator);
    add("newGame", newGame);
    add("notices", notices);
    add("opener", opener);
    add("physics", physics);
    add("playback", playback);
    add("pointer", pointer);
    add("preferences", preferences);
    add("preview", preview);
    add("profiles", profiles);
    add("progress", progress);
    add("realStroke", realStroke);
    add("saver", saver);
    add("scenery", scenery);
    add("scoreboard", scoreboard);
    add("scoresheet", scoresheet);
    add("shotClock", shotClock);
    add("shownStroke", shownStroke);
    add("stage", stage);
    add("status", status);
    add("table", table);
    return all;
}

} // namespace baize::ui
