#pragma once

#include "files/any_document.h"
#include "ui/drills/drill_table.h"
#include "ui/lobby/match_list.h"
#include "ui/online/doorway.h"
#include "ui/settings/profiles.h"

#include <QUrl>

namespace baize::ui {

/// Opens whatever the player hands over: a shot, replay, profile, match or drill of ours, or a file of pooltool's.
class FileOpener : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    /// Each entry has a `name` and a `path`.
    Q_PROPERTY(QVariantList recent READ recent NOTIFY recentChanged FINAL)

public:
    FileOpener(PracticeTable &practice, DrillTable &drill, Lobby &lobby, MatchList &matches, Doorway &doorway,
               Inspector &inspector, const PhysicsSettings &physics, Profiles &profiles, Preferences &preferences,
               Notices &notices);

    /// Opens a file. A shot is played at once if `playsAtOnce`, and otherwise its stroke is left ready.
    Result<void> open(const FilePath &path, bool playsAtOnce = true);
    /// Opens a file as open() does, and adds it to the recent list.
    Result<void> openOwn(const FilePath &path);
    void remember(const QString &path);
    [[nodiscard]] QVariantList recent() const;

    // The functions from here to paste() show any error to the player.
    Q_INVOKABLE void openExample(const QString &path) { tell(open(path)); }
    Q_INVOKABLE void openLayout(const QString &path) { tell(open(path, false)); }
    Q_INVOKABLE void openFile(const QString &path) { tell(openOwn(path)); }
    Q_INVOKABLE void openUrl(const QUrl &url);
    Q_INVOKABLE void openText(const QString &text);
    void paste();

signals:
    void recentChanged();

private:
    /// `path` is empty for text that came from no file.
    void openDocument(const Node &node, const QString &path, bool playsAtOnce);
    void openProfiles(const NamedProfiles &named, const QString &path);
    void tell(const Result<void> &result) const;

    PracticeTable &m_practice;
    DrillTable &m_drill;
    Lobby &m_lobby;
    MatchList &m_matches;
    Doorway &m_doorway;
    Inspector &m_inspector;
    const PhysicsSettings &m_physics;
    Profiles &m_profiles;
    Preferences &m_preferences;
    Notices &m_notices;
};

} // namespace baize::ui
