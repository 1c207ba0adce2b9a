#pragma once

#include "rated_match.h"
#include "ui/inspector/inspector.h"

namespace baize::ui {

/// The page of the player's matches, and the slow work of bringing them in from files and writing them out.
class MatchList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    /// The latest first. Each has an `id`, a `title`, a `detail` and a `badge` that marks it if it is rated, and
    /// `canResume`, `canInspect`, `canExport` and `canDelete`. Empty until refresh().
    Q_PROPERTY(QVariantList entries MEMBER m_entries NOTIFY changed FINAL)

public:
    /// Starts to take in whatever the first release saved.
    MatchList(Library &library, Lobby &lobby, Rating &rating, const RatedMatch &rated, PracticeTable &practice,
              Inspector &inspector, Notices &notices);

    Q_INVOKABLE void refresh();

    // These two return whether the match is now on the table.
    Q_INVOKABLE bool resume(const QString &id) { return m_lobby.open(id); }
    Q_INVOKABLE bool inspect(const QString &id);

    /// What to ask before remove(). It says what the deletion would cost.
    [[nodiscard]] Q_INVOKABLE QString warningFor(const QString &id) const;
    Q_INVOKABLE void remove(const QString &id);

    /// The window then asks where to, and calls exportChosen().
    Q_INVOKABLE void askToExport(const QString &id);
    void exportChosen(const QString &path);

    /// Copies a long match file into the library, and then opens the copy.
    void takeIn(const FilePath &path);

    [[nodiscard]] bool isBusy() const { return m_oldSaves.isBusy() || m_reading.isBusy() || m_exports > 0; }

signals:
    void changed();
    void exportWanted();
    void removing(const QString &id);

private:
    [[nodiscard]] QVariantMap entryOf(const MatchSummary &match) const;

    Library &m_library;
    Lobby &m_lobby;
    Rating &m_rating;
    const RatedMatch &m_rated;
    PracticeTable &m_practice;
    Inspector &m_inspector;
    Notices &m_notices;
    QVariantList m_entries;
    QString m_chosen;  ///< to export
    int m_exports = 0; ///< not yet finished
    BackgroundJob m_oldSaves;
    BackgroundJob m_reading;
    Worker m_exporter; ///< no job, since neither another export nor quitting may cancel one
};

} // namespace baize::ui
