#pragma once

#include "lobby.h"

namespace baize::ui {

/// The player's place on the ladder, worked out from the results in their library.
class Rating : public QObject {
    Q_OBJECT

public:
    /// The lobby must hear of each snapshot first, since it is what saves a result.
    Rating(const MatchController &match, const Library &library);

    [[nodiscard]] const PlayerRating &now() const { return m_now; }

    /// Returns the rating before and after a match. It is empty unless that match was rated.
    [[nodiscard]] std::optional<std::pair<int, int>> changeBy(const QString &match) const;

    /// Reads the results again, since another window may have added some.
    void refresh();

signals:
    void changed();

private:
    const Library &m_library;
    PlayerRating m_now = PlayerRating::ofNewcomer();
    std::map<QString, std::pair<int, int>> m_changes;
};

} // namespace baize::ui
