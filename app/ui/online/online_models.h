#pragma once

#include "chat.h"
#include "online_matches.h"
#include "online_status.h"
#include "remote_cue.h"
#include "ui/match/match_models.h"
#include "ui/stroke/stroke_models.h"

namespace baize::ui {

/// The view models of playing online.
class OnlineModels : public Bundle {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baize::ui::Doorway *doorway MEMBER doorway CONSTANT FINAL)
    Q_PROPERTY(baize::ui::OnlineStatus *status MEMBER status CONSTANT FINAL)
    Q_PROPERTY(baize::ui::Chat *chat MEMBER chat CONSTANT FINAL)
    Q_PROPERTY(baize::ui::OnlineMatches *matches MEMBER matches CONSTANT FINAL)

public:
    struct Setup {
        Hosting::Place hosting = {};
        online::Patience patience = {};
    };

    OnlineModels(MatchController &controller, const MatchModels &match, const StrokeModels &stroke,
                 const PhysicsSettings &physics, Library &library, SeatShelf &seats, Preferences &preferences,
                 Navigator &navigator, Notices &notices, const QString &dataFolder, const Setup &setup)
        : hosting(make<Hosting>(dataFolder, setup.hosting))
        , table(make<OnlineTable>(controller, *match.table, *match.playback, library, seats, notices))
        , doorway(make<Doorway>(*table, *hosting, seats, physics, preferences, navigator, setup.patience))
        , status(make<OnlineStatus>(*table, notices))
        , chat(make<Chat>(*table, preferences, notices))
        , matches(make<OnlineMatches>(seats, *table, *doorway, library, setup.patience))
    {
        make<RemoteCue>(*table, controller, *match.table, *stroke.aim, *stroke.calls);
    }

    Hosting *const hosting;
    OnlineTable *const table;
    Doorway *const doorway;
    OnlineStatus *const status;
    Chat *const chat;
    OnlineMatches *const matches;
};

} // namespace baize::ui
