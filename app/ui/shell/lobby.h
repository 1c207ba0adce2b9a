#pragma once

#include "ui/practice/practice_table.h"

namespace baize::ui {

/// Starts matches, saves the match as it goes, and offers to resume one. A game is an index into games().
class Lobby : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QStringList games READ games CONSTANT FINAL)
    Q_PROPERTY(QStringList opponents READ opponents CONSTANT FINAL)
    Q_PROPERTY(int lastOpponent MEMBER m_lastOpponent NOTIFY changed FINAL)
    Q_PROPERTY(QString resumable READ resumable NOTIFY changed FINAL)

public:
    Lobby(MatchController &match, PracticeTable &practice, const PhysicsSettings &physics, Saves &saves,
          Preferences &preferences, Notices &notices, std::uint64_t seed);

    [[nodiscard]] static QStringList games();
    [[nodiscard]] static QStringList opponents()
    {
        return {tr("A friend"), tr("Beginner"), tr("Club player"), tr("Pro")};
    }
    Q_INVOKABLE static QString summaryOf(int game);
    Q_INVOKABLE static int usualRaceOf(int game);
    /// "3 racks"
    Q_INVOKABLE static QString raceInWords(int game, int raceTo);
    /// Largest first. A table is chosen by its index here.
    Q_INVOKABLE static QStringList tablesOf(int game);
    /// The unfinished match in a line, or empty.
    [[nodiscard]] QString resumable() const;

    /// `opponent` is an index into opponents(): a second person, or else a computer, which needs no name.
    Q_INVOKABLE void startMatch(int game, int table, const QString &first, const QString &second, int opponent,
                                int raceTo);
    Q_INVOKABLE void practise(int game, int table);
    /// The last match again, with fresh racks.
    void playAgain();
    void resume();
    /// Plays on from a match file, and saves to it; or to a new one, if it has no path.
    void continueMatch(Saves::SavedMatch match);

signals:
    void changed();

private:
    void follow(const SnapshotPtr &snapshot);
    void start(MatchSetup setup);

    MatchController &m_match;
    PracticeTable &m_practice;
    const PhysicsSettings &m_physics;
    Saves &m_saves;
    Preferences &m_preferences;
    Notices &m_notices;
    Random m_seeds;
    int m_lastOpponent = 0;
    bool m_isInMatch = false;
    std::optional<Saves::SavedMatch> m_latest; ///< the match in play, or the last one
};

} // namespace baize::ui
