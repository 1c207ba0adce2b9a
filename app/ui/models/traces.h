#pragma once

#include "inspector.h"
#include "ui/scene/mesh.h"

namespace baize::ui {

/// The inspector's paths on the table, and the arrows on its chosen ball.
class Traces : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baize::ui::Mesh *paths READ paths CONSTANT FINAL)
    Q_PROPERTY(baize::ui::Mesh *arrows READ arrows CONSTANT FINAL)

public:
    explicit Traces(const Inspector &inspector);

    [[nodiscard]] Mesh *paths() { return &m_paths; }
    [[nodiscard]] Mesh *arrows() { return &m_arrows; }

private:
    void trace();
    void point();

    const Inspector &m_inspector;
    Mesh m_paths;
    Mesh m_arrows;
};

} // namespace baize::ui
