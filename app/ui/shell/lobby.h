#pragma once

#include "play/library.h"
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
    Lobby(MatchController &match, PracticeTable &practice, const PhysicsSettings &physics, Library &library,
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
    /// The latest unfinished match in a line; empty if there is none, or a match is on the table.
    [[nodiscard]] QString resumable() const;

    /// `opponent` is an index into opponents(): a second person, or else a computer, which needs no name.
    Q_INVOKABLE void startMatch(int game, int table, const QString &first, const QString &second, int opponent,
                                int raceTo);
    Q_INVOKABLE void practise(int game, int table);
    /// The last match again, with fresh racks.
    void playAgain();
    /// The one that resumable() tells of.
    void resume();
    /// Puts a match of the library's on the table, or says why not.
    bool open(const QString &id);
    /// A match from a file. The file is never written to: once it is played on, the library keeps a copy.
    void continueMatch(MatchHistory history);

    /// The id of the match on the table, or empty.
    [[nodiscard]] QString current() const { return Library::idOf(m_match.snapshot()->history); }
    /// Looks again for a match to resume.
    void refresh();

    /// Offers the match that there is to resume, unless the player has opened or begun anything since the start.
    Q_INVOKABLE void offerResume();
    /// Something that the player asked for is on its way.
    void withholdOffer() { m_mayOffer = false; }

signals:
    void changed();
    void resumeOffered();

private:
    void follow(const SnapshotPtr &snapshot);
    void start(MatchSetup setup);
    void begin(const MatchHistory &history);

    MatchController &m_match;
    PracticeTable &m_practice;
    const PhysicsSettings &m_physics;
    Library &m_library;
    Preferences &m_preferences;
    Notices &m_notices;
    Random m_seeds;
    int m_lastOpponent = 0;
    bool m_mayOffer = true;
    QString m_followed; ///< the id of the match that was last on the table, or empty after practice
    std::optional<MatchSummary> m_unfinished;
};

/// "9-ball: Home 2–1 Away". It must have its setup.
[[nodiscard]] QString scoreLineOf(const MatchSummary &match);

} // namespace baize::ui
