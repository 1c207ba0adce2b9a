#pragma once

#include "director.h"

namespace baize::ui {

/// The opponent's search, put to work for the player: a hint, and the chance that their own stroke succeeds.
class Coach : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool isThinking READ isThinking NOTIFY changed FINAL)
    Q_PROPERTY(double chance READ chance NOTIFY changed FINAL)

public:
    Coach(Director &director, const Preferences &preferences);

    [[nodiscard]] bool isThinking() const { return m_hinting.isBusy(); }

    /// Under a club player's error. Negative when it is not shown.
    [[nodiscard]] double chance() const { return m_chance; }

    /// Lines up the shot that the pro would play, or names the option that it would take.
    Q_INVOKABLE void hint();

signals:
    void changed();

private:
    void estimate();

    Director &m_director;
    const Preferences &m_preferences;
    double m_chance = -1;
    bool m_isStale = false; ///< the aim has moved since the estimate in hand began
    LatestJob m_hinting;
    LatestJob m_estimating;
};

} // namespace baize::ui
