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
    const auto value = [](auto &model) { return QVariant::fromValue(&model); };
    return {{"notices", value(notices)},     {"preferences", value(preferences)},
            {"physics", value(physics)},     {"aim", value(aim)},
            {"calls", value(calls)},         {"playback", value(playback)},
            {"director", value(director)},   {"scoreboard", value(scoreboard)},
            {"editor", value(editor)},       {"lobby", value(lobby)},
            {"gallery", value(gallery)},     {"camera", value(camera)},
            {"furniture", value(furniture)}, {"stage", value(stage)},
            {"guide", value(guide)},         {"pointer", value(pointer)},
            {"profiles", value(profiles)},   {"preview", value(preview)},
            {"inspector", value(inspector)}, {"events", value(events)},
            {"readings", value(readings)},   {"plots", value(plots)},
            {"traces", value(traces)},       {"comparer", value(comparer)},
            {"opener", value(opener)},       {"exporter", value(exporter)}};
}

} // namespace baize::ui
