#pragma once

#include "match_physics.h"
#include "profiles.h"
#include "table_conditions.h"
#include "ui/kit/bundle.h"

namespace baize::ui {

/// The view models of the settings page.
class SettingsModels : public Bundle {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baize::ui::PhysicsSettings *physics MEMBER physics CONSTANT FINAL)
    Q_PROPERTY(baize::ui::Profiles *profiles MEMBER profiles CONSTANT FINAL)
    Q_PROPERTY(baize::ui::MatchPhysics *matchPhysics MEMBER matchPhysics CONSTANT FINAL)
    Q_PROPERTY(baize::ui::Preview *preview MEMBER preview CONSTANT FINAL)

public:
    SettingsModels(MatchController &controller, PhysicsSettings &chosen, const TableState &table, const Aim &aim,
                   const Preferences &preferences, Saves &saves, Notices &notices)
        : physics(&chosen)
        , profiles(make<Profiles>(chosen, saves, notices))
        , matchPhysics(make<MatchPhysics>(controller, chosen))
        , preview(make<Preview>(chosen, table, aim, preferences))
        , conditions(make<TableConditions>(controller, chosen, *preview, preferences))
    {
    }

    PhysicsSettings *const physics;
    Profiles *const profiles;
    MatchPhysics *const matchPhysics;
    Preview *const preview;
    TableConditions *const conditions;
};

} // namespace baize::ui
