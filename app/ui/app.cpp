#include "app.h"

#include "sound/mix.h"

namespace baize::ui {

App::App(const Catalog &catalog, const Setup &setup)
    : saves(setup.folders, [this](const QString &problem) { notices.report(problem); })
    , preferences(saves, setup.usualQuality)
    , physics(catalog, preferences, notices)
    , director(parts, Lobby::firstSession(setup.seed))
    , lobby(director, saves, preferences, setup.seed)
{
    QObject::connect(&playback, &Playback::stateChanged, &playback, [this] {
        if (playback.isPlaying() && playback.isAtLifeSpeed())
            speaker.play(mixShot(playback.footage()->replay()), playback.time(), preferences.volume());
        else
            speaker.stop();
    });
    QObject::connect(&director, &Director::stepped, &preferences, [this] { preferences.setHasSeenHint(true); });
}

QVariantMap App::properties()
{
    QVariantMap all;
    const auto add = [&](const char *name, auto &model) { all.insert(name, QVariant::fromValue(&model)); };
    add("aim", aim);
    add("calls", calls);
    add("camera", camera);
    add("coach", coach);
    add("comparer", comparer);
    add("director", director);
    add("editor", editor);
    add("events", events);
    add("exporter", exporter);
    add("furniture", furniture);
    add("gallery", gallery);
    add("guide", guide);
    add("inspector", inspector);
    add("lobby", lobby);
    add("notices", notices);
    add("opener", opener);
    add("opponent", opponent);
    add("physics", physics);
    add("playback", playback);
    add("plots", plots);
    add("pointer", pointer);
    add("preferences", preferences);
    add("preview", preview);
    add("profiles", profiles);
    add("readings", readings);
    add("scoreboard", scoreboard);
    add("stage", stage);
    add("traces", traces);
    return all;
}

} // namespace baize::ui
