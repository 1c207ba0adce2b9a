#pragma once

#include "comparer.h"
#include "headline.h"
#include "plots.h"
#include "readings.h"
#include "traces.h"

namespace baize::ui {

/// The inspector and the view models of its tabs, timeline and paths, handed to QML as one.
class InspectorModels : public QObject {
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
    InspectorModels(Inspector &shot, const PhysicsSettings &physics, const Profiles &profiles,
                    const Preferences &preferences)
        : inspector(&shot)
        , headline(adopt<Headline>(shot, preferences))
        , events(adopt<EventList>(shot))
        , readings(adopt<Readings>(shot, preferences))
        , plots(adopt<Plots>(shot, *events, preferences))
        , traces(adopt<Traces>(shot))
        , comparer(adopt<Comparer>(shot, physics, profiles, preferences))
    {
    }

    Inspector *const inspector;
    Headline *const headline;
    EventList *const events;
    Readings *const readings;
    Plots *const plots;
    Traces *const traces;
    Comparer *const comparer;

private:
    template <class Model, class... Needs> Model *adopt(Needs &...needs)
    {
        auto *model = new Model(needs...);
        model->setParent(this);
        return model;
    }
};

} // namespace baize::ui
