#pragma once

#include "lobby.h"

namespace baize::ui {

/// Opens files on the practice table: the example shots, the player's saved layouts, and any other.
class Gallery : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    /// Each entry has a `name`, a `note` and a `path`.
    Q_PROPERTY(QVariantList examples READ examples CONSTANT FINAL)
    Q_PROPERTY(QVariantList layouts READ layouts NOTIFY layoutsChanged FINAL)

public:
    Gallery(const Director::Parts &parts, Director &director, Lobby &lobby, Saves &saves);

    [[nodiscard]] static QVariantList examples();
    [[nodiscard]] QVariantList layouts() const;

    /// A shot, replay, profile or match. A shot is played at once, or else its stroke is left ready.
    Result<void> open(const QString &path, bool playsAtOnce = true);

    Q_INVOKABLE void openExample(const QString &path) { tell(open(path)); }
    Q_INVOKABLE void openLayout(const QString &path) { tell(open(path, false)); }
    Q_INVOKABLE void saveLayout(const QString &name);

signals:
    void layoutsChanged();

private:
    void openShot(const Node &node, bool playsAtOnce);
    void setUp(const ShotFile &file, std::shared_ptr<const Physics> ownPhysics);
    void tell(const Result<void> &result) const;

    Director::Parts m_parts;
    Director &m_director;
    Lobby &m_lobby;
    Saves &m_saves;
};

} // namespace baize::ui
