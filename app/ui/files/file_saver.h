#pragma once

#include "file_opener.h"
#include "jobs/worker.h"
#include "ui/clip/filmer.h"
#include "ui/review/match_review.h"

#include <QQuickItem>

namespace baize::ui {

/// Writes the shot that is showing, the physics, a match or a drill to a file that the player names.
class FileSaver : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")

public:
    enum Kind {
        ShotJson,
        ReplayJson,
        EventsCsv,
        PathsCsv,
        Diagram,
        Picture,
        Video,
        Animation,
        ProfileJson,
        MatchJson,
        ShotPage,
        MatchPage,
        DrillPage
    };
    Q_ENUM(Kind)

    FileSaver(const TableState &table, const Aim &aim, const Playback &playback, const PhysicsSettings &physics,
              const Profiles &profiles, MatchList &matches, FileOpener &opener, Filmer &filmer,
              const MatchReview &review, Notices &notices);

    Q_INVOKABLE static QString suffixOf(baize::ui::FileSaver::Kind kind);
    Q_INVOKABLE static QString usualNameOf(baize::ui::FileSaver::Kind kind);
    /// Returns the path that the dialog chose while it showed `folder`. The kind's suffix is added if the path has
    /// none.
    Q_INVOKABLE static QString pathFor(baize::ui::FileSaver::Kind kind, const QUrl &chosen, const QUrl &folder);
    Q_INVOKABLE static bool exists(const QString &path);
    /// Whether that kind of file may be saved now. A rated match allows pictures, and tells the player why it refuses
    /// the files that hold the position.
    [[nodiscard]] bool allows(Kind kind) const;

    /// `scene` is what a picture is taken of.
    Q_INVOKABLE void save(baize::ui::FileSaver::Kind kind, const QString &path, QQuickItem *scene);
    /// Copies the shot to the clipboard as text.
    void copy();

private:
    /// Returns the shot that is being played back, or else the one that is being aimed.
    [[nodiscard]] ShotSetup shot() const;
    [[nodiscard]] Result<std::string> textOf(Kind kind, const QString &path) const;
    [[nodiscard]] bool write(const QString &path, const Result<std::string> &bytes) const;
    void saveMatchPage(const QString &path);
    void tell(const QString &path, const Result<void> &saved) const;

    const TableState &m_table;
    const Aim &m_aim;
    const Playback &m_playback;
    const PhysicsSettings &m_physics;
    const Profiles &m_profiles;
    MatchList &m_matches;
    FileOpener &m_opener;
    Filmer &m_filmer;
    const MatchReview &m_review;
    Notices &m_notices;
    Worker m_pageWriter; ///< not a BackgroundJob, since quitting must not cancel a save
};

} // namespace baize::ui
