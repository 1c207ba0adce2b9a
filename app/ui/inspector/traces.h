#pragma once

#include "analysis/paths.h"
#include "inspector.h"
#include "ui/meshes/mesh.h"

namespace baize::ui {

/// The inspector's paths on the table, and the arrows on its chosen ball. A very long shot would be a
/// scribble, and slow to draw, so it shows only the chapter that the playhead is in.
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
    void draw();
    void point();
    [[nodiscard]] std::size_t chapterNow() const;

    const Inspector &m_inspector;
    std::vector<Stretch> m_played;
    std::vector<Stretch> m_ghost;
    std::vector<double> m_chapters;
    std::size_t m_drawnChapter = 0;
    Mesh m_paths;
    Mesh m_arrows;
};

} // namespace baize::ui
