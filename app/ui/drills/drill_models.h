#pragma once

#include "drill_list.h"
#include "drill_maker.h"
#include "ui/kit/bundle.h"
#include "ui/match/match_models.h"

namespace baize::ui {

/// The view models of drills.
class DrillModels : public Bundle {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baize::ui::DrillTable *table MEMBER table CONSTANT FINAL)
    Q_PROPERTY(baize::ui::DrillList *list MEMBER list CONSTANT FINAL)
    Q_PROPERTY(baize::ui::DrillMaker *maker MEMBER maker CONSTANT FINAL)

public:
    DrillModels(MatchController &controller, const MatchModels &match, const Aim &aim, const PhysicsSettings &physics,
                Inspector &inspector, Lobby &lobby, const Saves &saves, TrainingLog &training, Notices &notices,
                std::uint64_t seed)
        : table(make<DrillTable>(controller, *match.table, *match.playback, inspector, lobby, physics, training,
                                 notices, seed))
        , list(make<DrillList>(*table, physics, saves, training, notices))
        , maker(make<DrillMaker>(*match.table, aim, saves, notices))
    {
    }

    DrillTable *const table;
    DrillList *const list;
    DrillMaker *const maker;
};

} // namespace baize::ui
