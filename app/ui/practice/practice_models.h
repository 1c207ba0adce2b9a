#pragma once

#include "editor.h"
#include "gallery.h"
#include "practice_table.h"
#include "ui/kit/bundle.h"
#include "ui/match/match_models.h"
#include "ui/stroke/stroke_models.h"

namespace baize::ui {

/// The view models of the practice table.
class PracticeModels : public Bundle {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baize::ui::Editor *editor MEMBER editor CONSTANT FINAL)
    Q_PROPERTY(baize::ui::Gallery *gallery MEMBER gallery CONSTANT FINAL)

public:
    PracticeModels(MatchController &controller, const MatchModels &match, const StrokeModels &stroke,
                   const PhysicsSettings &physics, Saves &saves, Notices &notices, std::uint64_t seed)
        : table(make<PracticeTable>(controller, *match.table, *stroke.aim, physics, notices, seed))
        , editor(make<Editor>(*match.table, *match.playback, *stroke.seat, notices))
        , gallery(make<Gallery>(*stroke.aim, saves, notices))
    {
    }

    PracticeTable *const table;
    Editor *const editor;
    Gallery *const gallery;
};

} // namespace baize::ui
