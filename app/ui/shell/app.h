#pragma once

#include "status_line.h"
#include "ui/aids/guide.h"
#include "ui/aids/hints.h"
#include "ui/aids/opening_aim_search.h"
#include "ui/aids/shown_stroke.h"
#include "ui/drills/drill_maker.h"
#include "ui/files/file_saver.h"
#include "ui/input/pointer.h"
#include "ui/inspector/inspector_models.h"
#include "ui/kit/commands.h"
#include "ui/kit/navigator.h"
#include "ui/lobby/new_game.h"
#include "ui/match/shot_clock.h"
#include "ui/practice/gallery.h"
#include "ui/review/pot_counter.h"
#include "ui/review/progress_report.h"
#include "ui/review/review_models.h"
#include "ui/review/scoresheet.h"
#include "ui/settings/match_physics.h"
#include "ui/settings/preview.h"
#include "ui/settings/table_conditions.h"
#include "ui/sound/shot_sound.h"
#include "ui/stroke/computer_player.h"

namespace baize::ui {

/// Owns the match and the view models, and hands each what it needs. It needs no window.
/// No view model is ever given the App.
class App {
public:
    struct Setup {
        Saves::Folders folders = Saves::usualFolders();
        Quality usualQuality = Quality::Low;
        std::uint64_t seed = 1;
    };

    /// The catalog must outlive it, and must be able to provide the default physics.
    App(const Catalog &catalog, const Setup &setup);

    /// The main window's required properties.
    [[nodiscard]] QVariantMap properties();

    Notices notices;
    Saves saves;
    Library library;
    TrainingLog training;
    Preferences preferences;
    PhysicsSettings physics;
    Profiles profiles{physics, saves, notices};

    MatchController match;
    Playback playback;
    TableState table{match, playback}; // before all else that listens to those two, so that it is never behind them
    MatchPhysics matchPhysics{match, physics};
    Aim aim{table, notices};
    Calls calls{table, aim, notices};
    PlayerSeat seat{match, table, aim, calls, notices};
    ComputerPlayer computer{match, table, aim, calls, notices};
    Hints hints{table, aim, calls, seat, preferences, notices};
    OpeningAimSearch openingAim{table, aim};
    RealStroke realStroke{table, aim, preferences, notices};
    Scoreboard scoreboard{table, preferences};
    Preview preview{physics, table, aim, preferences};
    TableConditions conditions{match, physics, preview};

    PracticeTable practice;
    Editor editor{table, playback, seat, notices};
    Gallery gallery{aim, saves, notices};
    Lobby lobby;
    Rating rating{match, library};
    NewGame newGame{table, lobby, practice, rating, preferences};

    Inspector inspector{table, playback, practice, notices};
    InspectorModels inspection{inspector, physics, profiles, preferences};

    Navigator navigator;
    DrillTable drill;
    DrillList drills{drill, physics, saves, training, notices};
    DrillMaker drillMaker{table, aim, saves, notices};
    MatchReview review{table, physics, library, training, navigator, notices};
    ReviewSummary summary{table, review, inspector, drills};
    WinGraph graph{review, summary, inspector};
    Explanation explanation{table, inspector, playback, physics, review};
    ReviewedShot reviewedShot{table, inspector, review, drill};
    PositionAid positionAid{table, aim, calls, inspector, explanation, preferences, notices};
    ReviewModels coaching{review, summary, graph, explanation, reviewedShot, positionAid};
    ShotDiagnoser diagnoser{table};
    MissReport missReport{table, diagnoser};
    PotCounter potCounter{diagnoser, training};
    ProgressReport progress{library, training, drills, preferences};
    MatchList matches{library, lobby, practice, inspector, notices};
    FileOpener opener{practice, drill, lobby, matches, inspector, physics, profiles, preferences, notices};

    CameraRig camera;
    Scenery scenery{camera, preferences};
    Guide guide{table, aim, calls, editor, preferences};
    Stage stage{table, playback, aim, guide, preferences, camera, scenery};
    Filmer filmer{playback, stage, camera};
    FileSaver saver{aim, playback, physics, profiles, matches, opener, filmer, notices};
    Pointer pointer{table, playback, aim, realStroke, calls, seat, editor, inspector, camera, stage, notices};
    ShownStroke shownStroke{playback, aim, guide, preferences};
    StatusLine status{table,      playback,   aim,         scoreboard,  computer, guide,
                      realStroke, missReport, positionAid, preferences, notices};
    ShotSound sound{playback, preferences};

    ShotClock shotClock{match, table, navigator, notices};
    Scoresheet scoresheet{table, playback, inspector, lobby, rating, preferences, navigator, notices};
    Commands commands{[this] { return scopeOfKeys(); }};

private:
    [[nodiscard]] Reporter reporter();
    [[nodiscard]] Command::Scope scopeOfKeys() const;
};

} // namespace baize::ui
