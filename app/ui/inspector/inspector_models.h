#pragma once

#include "comparer.h"
#include "headline.h"
#include "plots.h"
#include "readings.h"
#include "traces.h"
#include "ui/kit/bundle.h"
#include "ui/match/match_models.h"
#include "ui/settings/settings_models.h"

namespace baize::ui {

/// The view models of the inspector and its tabs, timeline and paths.
class InspectorModels : public Bundle {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baize::ui::Inspector *inspector MEMBER inspector CONSTANT FINAL)
    Q_PROPERTY(baize::ui::Headline *headline MEMBER headline CONSTANT FINAL)
    Q_PROPERTY(baize::ui::EventList *events MEMBER events CONSTANT FINAL)
    Q_PROPERTY(baize::ui::Readings *readings MEMBER readings CONSTANT FINAL)
    Q_PROPERTY(baize::ui::Plots *plots MEMBER plots CONSTANT FINAL)
    Q_PROPERTY(baize::ui::Traces *traces MEMBER traces CONSTANT FINAL)
    Q_PROPERTY(baize::ui::Comparer *comparer MEMBER comparer CONSTANT FINAL)

public:
    InspectorModels(const MatchModels &match, PracticeTable &practice, const SettingsModels &settings,
                    const Preferences &preferences, Notices &notices)
        : inspector(make<Inspector>(*match.table, *match.playback, practice, notices))
        , headline(make<Headline>(*inspector, preferences))
        , events(make<EventList>(*inspector))
        , readings(make<Readings>(*inspector, preferences))
        , plots(make<Plots>(*inspector, *events, preferences))
        , traces(make<Traces>(*inspector))
        , comparer(make<Comparer>(*inspector, *settings.physics, *settings.profiles, preferences))
    {
    }

    Inspector *const inspector;
    Headline *const headline;
    EventList *const events;
    Readings *const readings;
    Plots *const plots;
    Traces *const traces;
    Comparer *const comparer;
};

} // namespace baize::ui
