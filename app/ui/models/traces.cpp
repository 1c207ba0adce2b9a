#include "traces.h"

#include "ui/scene/trace_mesh.h"

namespace baize::ui {

Traces::Traces(const Inspector &inspector)
    : m_inspector(inspector)
{
    connect(&inspector, &Inspector::shotChanged, this, &Traces::trace);
    connect(&inspector, &Inspector::ballChanged, this, &Traces::trace);
    connect(&inspector.playback(), &Playback::shotChanged, this, &Traces::trace);
    connect(&inspector.playback(), &Playback::timeChanged, this, [this] {
        if (m_inspector.isOpen())
            point();
    });
}

void Traces::trace()
{
    MeshBuilder mesh;
    const Playback &playback = m_inspector.playback();
    for (const auto *footage : {&playback.ghost(), &playback.footage()}) {
        if (m_inspector.isOpen() && *footage)
            mesh.add(buildTraces(m_inspector.layout(), tracePaths((*footage)->replay()),
                                 static_cast<std::size_t>(m_inspector.ball()), footage == &playback.ghost()));
    }
    m_paths.set(mesh);
    point();
}

void Traces::point()
{
    const auto ball = static_cast<std::size_t>(m_inspector.ball());
    m_arrows.set(m_inspector.isOpen()
                     ? buildArrows({m_inspector.footage().replay().stateAt(ball, m_inspector.playback().time()),
                                    m_inspector.layout().balls[ball].params})
                     : MeshBuilder());
}

} // namespace baize::ui
