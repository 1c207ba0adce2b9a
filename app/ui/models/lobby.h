#pragma once

#include "director.h"

namespace baize::ui {

/// Starts matches and practice, saves the match as it goes, and offers to resume one.
class Lobby : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QStringList games READ games CONSTANT FINAL)
    Q_PROPERTY(QStringList opponents READ opponents CONSTANT FINAL)
    Q_PROPERTY(int lastOpponent MEMBER m_lastOpponent NOTIFY resumableChanged FINAL)
    Q_PROPERTY(QString resumable READ resumable NOTIFY resumableChanged FINAL)

public:
    Lobby(Director &director, Saves &saves, Preferences &preferences, std::uint64_t seed);

    /// What the game opens on: a rack of fifteen, ready to break.
    [[nodiscard]] static Session firstSession(std::uint64_t seed);

    [[nodiscard]] static QStringList games();
    [[nodiscard]] static QStringList opponents()
    {
        return {tr("A friend"), tr("Beginner"), tr("Club player"), tr("Pro")};
    }
    Q_INVOKABLE static QString summaryOf(int game);
    Q_INVOKABLE static QString unitOf(int game);
    Q_INVOKABLE static int usualRaceOf(int game);

    /// Largest first. A table is chosen by its index here.
    Q_INVOKABLE static QStringList tablesFor(int game);

    /// The unfinished match in a line, or empty.
    [[nodiscard]] QString resumable() const;

    /// `opponent` is an index into opponents(): a second person, or else a computer, which needs no name.
    Q_INVOKABLE void startMatch(int game, int table, const QString &first, const QString &second, int opponent,
                                int raceTo);
    Q_INVOKABLE void practise(int game, int table);

    /// In practice, the same rack again. After a match, the same match again.
    Q_INVOKABLE void rackAgain();
    Q_INVOKABLE void resume();

    /// Plays on from a match file, and saves to it; or to a new one, if it has no path.
    void continueMatch(Saves::SavedMatch match);

signals:
    void resumableChanged();

private:
    void start(MatchSetup setup);
    [[nodiscard]] std::uint64_t nextSeed();

    Director &m_director;
    Saves &m_saves;
    Preferences &m_preferences;
    int m_lastOpponent = 0;
    std::uint64_t m_seed;
    const Game *m_practiceGame;
    std::optional<Saves::SavedMatch> m_unfinished; ///< the match in play, or the last one
};

} // namespace baize::ui
