#include "preview.h"

#include "analysis/comparison.h"
#include "analysis/paths.h"
#include "match/shooting.h"
#include "table/angles.h"
#include "table/ball_set.h"
#include "ui/meshes/look.h"

#include <baize/physics/table_plan.h>

namespace baize::ui {
namespace {

QPointF inPlan(const Vec3 &point)
{
    return {point.x(), point.y()};
}

/// Leaves the painter in the table's own metres.
void paintTable(QPainter &painter, const QSizeF &size, const Layout &layout)
{
    constexpr double rail = 0.11; // m
    const TableGeometry &table = layout.table.geometry();
    const QRectF bed(0, 0, table.length, table.width);
    const double scale = std::min(size.width() / (table.length + 2 * rail), size.height() / (table.width + 2 * rail));
    painter.translate(size.width() / 2, size.height() / 2);
    painter.scale(scale, -scale);
    painter.translate(-bed.center());
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(84, 50, 32));
    painter.drawRoundedRect(bed.adjusted(-rail, -rail, rail, rail), 0.07, 0.07);
    painter.fillRect(bed, shaded(clothColour(layout.preset->kind), 0.8));
    painter.setBrush(QColor(14, 14, 14));
    for (const Circle &pocket : table.pockets)
        painter.drawEllipse(inPlan(pocket.center), pocket.radius, pocket.radius);

    const TablePlan plan(table);
    painter.setPen(QPen(QColor(196, 160, 110), 0.02));
    painter.setBrush(Qt::NoBrush);
    for (const Line &wall : plan.walls)
        painter.drawLine(inPlan(wall.from), inPlan(wall.to));
    for (const Circle &post : plan.posts)
        painter.drawEllipse(inPlan(post.center), post.radius, post.radius);
}

void paintRun(QPainter &painter, const PlayedShot &run, bool isOld)
{
    const Layout &layout = run.shot.layout;
    const auto penFor = [&](std::size_t ball, Motion motion) {
        const Qt::PenStyle style = motion == Motion::Airborne ? Qt::DotLine : Qt::SolidLine;
        return isOld ? QPen(QColor(0, 0, 0, 130), 0.022, style, Qt::FlatCap)
                     : QPen(QColor(layout.labels[ball].look.pale()), 0.011, style);
    };
    for (const Stretch &stretch : tracePaths(run.replay())) {
        QPolygonF line;
        std::ranges::transform(stretch.points, std::back_inserter(line), inPlan);
        painter.setPen(penFor(stretch.ball, stretch.motion));
        painter.drawPolyline(line);
    }
    for (std::size_t ball = 0; ball < layout.balls.size(); ++ball) {
        if (!layout.isUp(ball))
            continue;
        const double radius = layout.balls[ball].params.radius;
        painter.setPen(penFor(ball, Motion::Stationary));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(inPlan(run.outcome.finalStates[ball].position), radius, radius);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(layout.labels[ball].look.colour));
        painter.drawEllipse(inPlan(layout.position(ball)), 1.2 * radius, 1.2 * radius);
    }
}

} // namespace

Preview::Preview(PhysicsSettings &physics, const TableState &table, const Aim &aim, const Preferences &preferences)
    : m_physics(physics)
    , m_table(table)
    , m_aim(aim)
    , m_preferences(preferences)
{
    connect(&physics, &PhysicsSettings::changed, this, [this] {
        // A plugin that has yet to finish this shot may never do so, and then nothing could be drawn against it.
        if (m_old && !m_old->userPlugins.files.empty() && !m_isShotDrawn)
            m_old = m_physics.physics();
        redraw();
    });
}

void Preview::start()
{
    m_old = m_physics.physics();
    m_oldPockets = m_physics.pocketSizeOn(defaultTablePreset());
    m_isShotDrawn = false;
    redraw();
    emit started();
}

void Preview::chooseShot(int shot)
{
    m_shot = shot;
    m_isShotDrawn = false;
    redraw();
    emit changed();
}

std::pair<Layout, Strike> Preview::setUp() const
{
    if (isOwnAim())
        return {m_table.layout(), m_aim.strike()};
    if (m_shot == Break)
        return {usualGameOn(TableKind::Pool).rackUp(defaultTablePreset(), 1, 0, usualRacking).layout,
                Strike{0, {.speed = 5, .cue = Cue::Break}}};
    Layout layout = emptyLayout(defaultTablePreset());
    layout.add(poolBalls(3).front(), {0.55, 0.4, 0});
    layout.add(poolBalls(3).back(), m_shot == Jump ? Vec3(0.78, 0.47, 0) : Vec3(1.45, 0.72, 0));
    if (m_shot == Jump && m_physics.dimensions() == 2)
        return {layout, Strike{0, {2, 33 * degree, 50 * degree, 0.4, 0}}};
    return {layout, Strike{0, m_shot == Jump ? Stroke{4, 17 * degree, 45 * degree, 0.05, -0.1, Cue::Jump}
                                             : Stroke{2.3, 17.2 * degree, 3 * degree, 0.25, 0.15}}};
}

void Preview::redraw()
{
    if (!m_old)
        return;
    m_physics.checkForLostBalls();
    using Runs = std::array<Result<PlayedShot>, 2>;
    auto shot = setUp();
    Layout before = shot.first;
    if (!isOwnAim()) {
        before.table = presetTable(*before.preset, m_oldPockets);
        shot.first.table = presetTable(*before.preset, m_physics.pocketSizeOn(*before.preset));
    }
    m_job.start(
        m_old->userPlugins.with(m_physics.physics()->userPlugins),
        [shot, before, old = m_old, now = m_physics.physics()](const std::atomic<bool> &isCancelled) -> Result<Runs> {
            return Runs{simulateShot(before, shot.second, *old, isCancelled),
                        simulateShot(shot.first, shot.second, *now, isCancelled)};
        },
        [this, layout = shot.first](const Result<Runs> &runs) {
            m_isShotDrawn = true;
            if (runs)
                draw(layout, runs->front(), runs->back());
            else
                draw(layout, tl::unexpected(runs.error()), tl::unexpected(runs.error()));
        });
}

void Preview::draw(const Layout &layout, const Result<PlayedShot> &before, const Result<PlayedShot> &after)
{
    constexpr double leastChange = 1e-4; // m

    const double moved = before && after
                             ? std::ranges::max(compare(after->shot.shot(), before->outcome, after->outcome).distances)
                             : 0;
    if (!after)
        m_caption = tr("This shot fails: %1.").arg(words(after.error()));
    else if (moved > leastChange)
        m_caption = tr("The dark paths are from before your changes. A ball now ends %1 from where it did.")
                        .arg(m_preferences.units().length(moved));
    else
        m_caption = tr("Change anything, and its effect on this shot is drawn here.");
    m_drawing.set([=](QPainter &painter, const QSizeF &size) {
        paintTable(painter, size, layout);
        if (before && moved > leastChange)
            paintRun(painter, *before, true);
        if (after)
            paintRun(painter, *after, false);
    });
    emit changed();
}

} // namespace baize::ui
