#pragma once

#include "opener.h"

#include <QQuickItem>

namespace baize::ui {

/// Writes the shot that is showing, or the physics, to a file that the player names.
class Exporter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")

public:
    enum Kind { ShotJson, ReplayJson, EventsCsv, PathsCsv, Diagram, Picture, ProfileJson };
    Q_ENUM(Kind)

    Exporter(const Director &director, Opener &opener, const Profiles &profiles);

    Q_INVOKABLE static QString suffixOf(baize::ui::Exporter::Kind kind);

    /// `scene` is what a picture is taken of.
    Q_INVOKABLE void save(baize::ui::Exporter::Kind kind, const QString &path, QQuickItem *scene);

    /// The shot as text, on the clipboard.
    Q_INVOKABLE void copy();

private:
    /// The one being played back, or else the one being aimed.
    [[nodiscard]] ShotSetup shot() const;
    [[nodiscard]] Result<std::string> textOf(Kind kind, const QString &path) const;
    [[nodiscard]] bool write(const QString &path, const Result<std::string> &bytes) const;

    const Director &m_director;
    Opener &m_opener;
    const Profiles &m_profiles;
};

} // namespace baize::ui
