#pragma once

#include "ai/opponent.h"
#include "ui/kit/preferences.h"
#include "ui/stroke/player_seat.h"

namespace baize::ui {

/// The opponent's search, put to work for the player: a hint, and the chance that their own stroke succeeds.
class Hints : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool isThinking READ isThinking NOTIFY changed FINAL)
    Q_PROPERTY(double chance READ chance NOTIFY changed FINAL)

public:
    Hints(const TableState &table, const Aim &aim, const Calls &calls, PlayerSeat &seat, const Preferences &preferences,
          Notices &notices);

    [[nodiscard]] bool isThinking() const { return m_hinting.isBusy(); }

    /// Returns the chance that the stroke succeeds with a club player's error. It is negative when it is not shown.
    [[nodiscard]] double chance() const { return m_chance; }

    /// Lines up the shot that the pro would play, or names the option that it would take.
    void hint();

    /// Switches to the next guide mode, unless the match has fixed its guide.
    void nextGuide(Preferences &preferences) const;

signals:
    void changed();
    /// Asks for a demonstration, since a drill's hint shows the shot and does not line it up.
    void demonstrationWanted();

private:
    void estimate();
    void show(const Result<ai::Choice> &choice);

    const TableState &m_table;
    const Aim &m_aim;
    const Calls &m_calls;
    PlayerSeat &m_seat;
    const Preferences &m_preferences;
    Notices &m_notices;
    double m_chance = -1;
    bool m_isStale = false; ///< the aim has moved since the running estimate began
    BackgroundJob m_hinting;
    BackgroundJob m_estimating;
};

} // namespace baize::ui
