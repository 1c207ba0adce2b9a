#pragma once

#include "models/coach.h"
#include "models/comparer.h"
#include "models/exporter.h"
#include "models/gallery.h"
#include "models/guide.h"
#include "models/opponent.h"
#include "models/plots.h"
#include "models/pointer.h"
#include "models/preview.h"
#include "models/readings.h"
#include "models/scoreboard.h"
#include "models/traces.h"
#include "sound/speaker.h"

namespace baize::ui {

/// Owns the view models and wires them together. It has no logic of its own, and needs no window.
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
    Preferences preferences;
    PhysicsSettings physics;
    Aim aim;
    Calls calls{aim};
    Playback playback;
    Director::Parts parts{aim, calls, playback, physics, notices};
    Director director;
    Scoreboard scoreboard{director};
    Editor editor{director, notices};
    Opponent opponent{director};
    Coach coach{director, preferences};
    Lobby lobby;
    Gallery gallery{director, saves};
    Profiles profiles{physics, saves, notices};
    Preview preview{director, preferences};
    Inspector inspector{director};
    EventList events{inspector};
    Readings readings{inspector, preferences};
    Plots plots{inspector, events, preferences};
    Traces traces{inspector};
    Comparer comparer{inspector, physics, profiles, preferences};
    Opener opener{director, lobby, inspector, profiles, preferences};
    Exporter exporter{director, opener, profiles};
    CameraRig camera;
    Furniture furniture;
    Stage stage{parts, director, camera, furniture};
    Guide guide{parts, director, editor, preferences};
    Pointer pointer{parts, director, editor, inspector, camera, stage};
    Speaker speaker;
};

} // namespace baize::ui
