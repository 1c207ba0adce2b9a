#pragma once

#include "library/saves.h"
#include "ui/stroke/aim.h"

namespace baize::ui {

/// Lists the example shots and the player's saved layouts.
class Gallery : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    /// Each entry has a `name`, a `note` and a `path`.
    Q_PROPERTY(QVariantList examples READ examples NOTIFY examplesChanged FINAL)
    Q_PROPERTY(QVariantList layouts READ layouts NOTIFY layoutsChanged FINAL)

public:
    Gallery(const Aim &aim, Saves &saves, Notices &notices);

    /// In 2D the jumps are left out.
    [[nodiscard]] QVariantList examples() const;
    [[nodiscard]] QVariantList layouts() const;
    Q_INVOKABLE void saveLayout(const QString &name);

signals:
    void examplesChanged();
    void layoutsChanged();

private:
    const Aim &m_aim;
    Saves &m_saves;
    Notices &m_notices;
};

} // namespace baize::ui
