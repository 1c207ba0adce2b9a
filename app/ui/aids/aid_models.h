#pragma once

#include "hints.h"
#include "opening_aim_search.h"
#include "shown_stroke.h"
#include "ui/kit/bundle.h"
#include "ui/match/match_models.h"
#include "ui/stroke/stroke_models.h"

namespace baize::ui {

/// The view models of the help that a player gets with a stroke.
class AidModels : public Bundle {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baize::ui::Hints *hints MEMBER hints CONSTANT FINAL)
    Q_PROPERTY(baize::ui::Guide *guide MEMBER guide CONSTANT FINAL)
    Q_PROPERTY(baize::ui::ShownStroke *shownStroke MEMBER shownStroke CONSTANT FINAL)

public:
    AidModels(const MatchModels &match, const StrokeModels &stroke, const Editor &editor,
              const Preferences &preferences, Notices &notices)
        : hints(make<Hints>(*match.table, *stroke.aim, *stroke.calls, *stroke.seat, preferences, notices))
        , openingAim(make<OpeningAimSearch>(*match.table, *stroke.aim))
        , guide(make<Guide>(*match.table, *stroke.aim, *stroke.calls, editor, preferences))
        , shownStroke(make<ShownStroke>(*match.playback, *stroke.aim, *guide, preferences))
    {
    }

    Hints *const hints;
    OpeningAimSearch *const openingAim;
    Guide *const guide;
    ShownStroke *const shownStroke;
};

} // namespace baize::ui
