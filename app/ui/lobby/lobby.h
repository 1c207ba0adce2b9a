#pragma once

#include "library/library.h"
#include "ui/practice/practice_table.h"

namespace baize::ui {

/// Starts matches, saves the match as it goes, and offers to resume one.
class Lobby : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString resumable READ resumable NOTIFY changed FINAL)

public:
    Lobby(MatchController &match, const PhysicsSettings &physics, Library &library, Notices &notices,
          std::uint64_t seed);

    /// The latest unfinished match in a line; empty if there is none, or a match is on the table.
    [[nodiscard]] QString resumable() const;

    /// It is given a seed and the player's pockets. A computer is named for its level, and a person with no name by
    /// their number. A rated match does not start while another is unfinished.
    void start(MatchSetup setup);
    /// The last match again, with fresh racks, and against another level if one is given.
    void playAgain(std::optional<Level> opponent = {});
    /// The one that resumable() tells of.
    void resume();
    /// Puts a match of the library's on the table, or says why not.
    bool open(const QString &id);
    /// A match from a file. The file is never written to: once it is played on, the library keeps a copy. If the
    /// library has the match already, its own is opened.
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
    void ratedMatchInTheWay(const baize::MatchSummary &open, const baize::MatchSetup &wanted);

private:
    void follow(const SnapshotPtr &snapshot);
    void begin(const MatchHistory &history);

    MatchController &m_match;
    const PhysicsSettings &m_physics;
    Library &m_library;
    Notices &m_notices;
    Random m_seeds;
    bool m_mayOffer = true;
    QString m_followed; ///< the id of the match that was last on the table, or empty after practice
    std::optional<MatchSummary> m_unfinished;
};

/// "9-ball: Home 2–1 Away". It must have its setup.
[[nodiscard]] QString scoreLineOf(const MatchSummary &match);

} // namespace baize::ui
