#include "traces.h"

#include "trace_mesh.h"

namespace baize::ui {

Traces::Traces(const Inspector &inspector)
    : m_inspector(inspector)
{
    connect(&inspector, &Inspector::shotChanged, this, &Traces::trace);
    connect(&inspector, &Inspector::ballChanged, this, &Traces::draw);
    connect(&inspector, &Inspector::ghostChanged, this, &Traces::trace);
    connect(&inspector, &Inspector::timeChanged, this, [this] {
        if (chapterNow() != m_drawnChapter)
            draw();
        else
            point();
    });
    trace();
}

void Traces::trace()
{
    constexpr double chapterLength = 80; // m: twice a hard break
    const auto pathsOf
        = [](const auto &footage) { return footage ? tracePaths(footage->replay()) : std::vector<Stretch>(); };
    m_played = pathsOf(m_inspector.footage());
    m_ghost = pathsOf(m_inspector.ghost());
    m_chapters = std::max(chaptersOf(m_played, chapterLength), chaptersOf(m_ghost, chapterLength),
                          [](const auto &one, const auto &other) { return one.size() < other.size(); });
    draw();
}

std::size_t Traces::chapterNow() const
{
    const auto next = std::ranges::upper_bound(m_chapters, m_inspector.time());
    return static_cast<std::size_t>(next - m_chapters.begin()) - 1;
}

void Traces::draw()
{
    m_drawnChapter = chapterNow();
    MeshBuilder mesh;
    for (const auto *stretches : {&m_ghost, &m_played}) {
        std::vector<Stretch> shown;
        std::ranges::copy_if(*stretches, std::back_inserter(shown), [this](const Stretch &stretch) {
            return stretch.end > m_chapters[m_drawnChapter] && stretch.start < m_chapters[m_drawnChapter + 1];
        });
        if (m_inspector.isOpen())
            mesh.add(buildTraces(m_inspector.layout(), shown, static_cast<std::size_t>(m_inspector.ball()),
                                 stretches == &m_ghost));
    }
    m_paths.set(mesh);
    point();
}

void Traces::point()
{
    const auto ball = static_cast<std::size_t>(m_inspector.ball());
    m_arrows.set(m_inspector.isOpen() && !m_inspector.isCoaching()
                     ? buildArrows({m_inspector.footage()->replay().stateAt(ball, m_inspector.time()),
                                    m_inspector.layout().balls[ball].params})
                     : MeshBuilder());
}

} // namespace baize::ui
