#pragma once

#include "computer_player.h"
#include "player_seat.h"
#include "real_stroke.h"
#include "ui/kit/bundle.h"

namespace baize::ui {

/// The view models of lining a stroke up and playing it, for a person or the computer.
class StrokeModels : public Bundle {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baize::ui::Aim *aim MEMBER aim CONSTANT FINAL)
    Q_PROPERTY(baize::ui::Calls *calls MEMBER calls CONSTANT FINAL)
    Q_PROPERTY(baize::ui::ComputerPlayer *computer MEMBER computer CONSTANT FINAL)
    Q_PROPERTY(baize::ui::RealStroke *realStroke MEMBER realStroke CONSTANT FINAL)

public:
    StrokeModels(MatchController &controller, TableState &table, const Preferences &preferences, Question &question,
                 Notices &notices)
        : aim(make<Aim>(table, notices))
        , calls(make<Calls>(table, *aim, notices))
        , seat(make<PlayerSeat>(controller, table, *aim, *calls, preferences, question, notices))
        , computer(make<ComputerPlayer>(controller, table, *aim, *calls, notices))
        , realStroke(make<RealStroke>(table, *aim, preferences, notices))
    {
    }

    Aim *const aim;
    Calls *const calls;
    PlayerSeat *const seat;
    ComputerPlayer *const computer;
    RealStroke *const realStroke;
};

} // namespace baize::ui
