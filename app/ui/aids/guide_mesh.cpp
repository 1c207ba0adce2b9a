#include "guide_mesh.h"

#include "analysis/paths.h"
#include "table/angles.h"
#include "table/ball_set.h"
#include "table/first_hit.h"
#include "table/table_marks.h"

namespace baize::ui {
namespace {

/// A ball's path between two times at which it has events, cut off and faded out after `reach` metres.
void addPath(MeshBuilder &mesh, const Layout &layout, std::span<const Stretch> stretches, std::size_t ball,
             std::pair<double, double> times, QColor colour, double reach = HUGE_VAL)
{
    const float opacity = colour.alphaF();
    double travelled = 0;
    for (const Stretch &stretch : stretches) {
        if (stretch.ball != ball || stretch.start < times.first || stretch.start >= times.second)
            continue;
        std::vector<Vertex> strip; // one for each stretch, so that the corners stay sharp
        for (const Vec3 &centre : stretch.points) {
            Vec3 point = underBall(centre, layout.balls[ball].params.radius);
            const double way = strip.empty() ? 0 : (point - strip.back().position).norm();
            if (travelled >= reach || (!strip.empty() && way < 1e-5))
                continue;
            if (travelled + way > reach)
                point += (travelled + way - reach) / way * (strip.back().position - point);
            travelled += way;
            colour.setAlphaF(opacity * static_cast<float>(1 - 0.7 * std::min(travelled / reach, 1.0)));
            strip.push_back({point, colour});
        }
        mesh.addRibbon(strip, lineWidth);
    }
}

void addCross(MeshBuilder &mesh, const Vec3 &centre, double size, const QColor &colour)
{
    for (const double angle : {45 * degree, 135 * degree})
        mesh.addRibbon({centre - size * headingOf(angle), centre + size * headingOf(angle)}, colour, lineWidth);
}

std::vector<Outline> outlinesOf(Hand area, const TableGeometry &table)
{
    constexpr double spotRadius = 0.06; // m: enough to show all round a ball

    const auto upTo
        = [&](double end) { return Outline{{0, 0, 0}, {end, 0, 0}, {end, table.width, 0}, {0, table.width, 0}}; };
    const auto spotAt
        = [&](double side) { return arcOf(headSpot(table) + Vec3(0, side, 0), spotRadius, 0, 360 * degree); };
    switch (area) {
    case Hand::Anywhere:
        return {upTo(table.length)};
    case Hand::Kitchen:
        return {upTo(headSpot(table).x())};
    case Hand::Baulk:
        return {upTo(englishBaulkSpot(table).x())};
    case Hand::D:
        return {arcOf(baulkSpot(table), radiusOfD(table), 90 * degree, 270 * degree)};
    case Hand::Side:
        return {spotAt(-caromSideSpot), spotAt(caromSideSpot)};
    default:
        return {};
    }
}

} // namespace

MeshBuilder buildRing(const Ball &ball, double radii, const QColor &colour)
{
    MeshBuilder ring;
    ring.addRibbon(circleOf(underBall(ball.state.position, ball.params.radius), radii * ball.params.radius), colour,
                   lineWidth);
    return ring;
}

MeshBuilder buildPocketRing(const TableGeometry &table, std::size_t pocket, const QColor &colour)
{
    constexpr double radius = 0.085; // m

    const Vec3 mouth = table.pockets[pocket].center.cwiseMax(Vec3::Zero()).cwiseMin(Vec3(table.length, table.width, 0));
    MeshBuilder ring;
    for (const double size : {radius, 1.3 * radius})
        ring.addRibbon(circleOf(raised(mouth, guideHeight), size), colour, 2 * lineWidth);
    return ring;
}

MeshBuilder buildGoal(const Goal &goal, const TableGeometry &table, const QColor &colour)
{
    MeshBuilder mesh;
    if (goal.pocket)
        mesh.add(buildPocketRing(table, *goal.pocket, colour));
    if (goal.zone) {
        const Outline edge = arcOf(raised(goal.zone->centre, guideHeight), goal.zone->radius, 0, 360 * degree);
        mesh.addFace(edge, {},
                     [](const Vec3 &point) { return Vertex{raised(point, guideHeight), QColor(255, 255, 255, 34)}; });
        mesh.addRibbon(edge, colour, 1.5 * lineWidth);
    }
    return mesh;
}

GhostBall ghostBallOf(const PlayedShot &shot, std::size_t cueBall)
{
    const Outcome &outcome = shot.outcome;
    const BallParams &params = shot.shot.layout.balls[cueBall].params;
    const auto meeting = firstContactOf(outcome, cueBall);
    if (!meeting)
        return {{outcome.finalStates[cueBall], params}, outcome.duration};
    GhostBall ghost{{meeting->own.before, params}, meeting->event.time};
    if (meeting->other)
        ghost.hit = meeting->other->ball;
    ghost.moved = outcome.changesOf(meeting->event).size();
    return ghost;
}

MeshBuilder buildGuide(const PlayedShot &shot, const Turn &turn, GuideMode mode)
{
    constexpr std::size_t mostPaths = 64;
    constexpr double shortLine = 0.45; // m: enough to see the line of the cue, and too little to find a long pot
    const QColor chalk(255, 255, 255, 200);
    const QColor warning(255, 110, 96, 240);

    MeshBuilder mesh;
    const Layout &layout = shot.shot.layout;
    const Outcome &outcome = shot.outcome;
    const std::vector<Stretch> stretches = tracePaths(shot.replay());
    const std::size_t cue = turn.cueBall;
    const auto colourOf = [&](std::size_t ball) { return withAlpha(layout.labels[ball].look.pale(), 235); };

    if (!shot.shot.strike || mode == GuideMode::None)
        return mesh;
    const auto [ghost, time, hit, moved] = ghostBallOf(shot, cue);
    if (mode == GuideMode::ShortLine) {
        addPath(mesh, layout, stretches, cue, {0, time}, chalk, shortLine);
        return mesh;
    }
    addPath(mesh, layout, stretches, cue, {0, time}, chalk);
    if (hasStrikeFlag(outcome, doubleHitFlag))
        mesh.add(buildRing(layout.balls[cue], 1.4, warning));
    if (hit && !contains(turn.ballsOn, hit)) {
        mesh.add(buildRing(ghost, 1.2, warning));
        addCross(mesh, underBall(ghost.state.position, ghost.params.radius), 1.2 * ghost.params.radius, warning);
    }

    if (mode == GuideMode::GhostBall) {
        // A carom or a snooker safety is all in the cue ball's way, where a pot at pool needs only its first direction.
        const bool showsWholeWay = layout.preset->kind == TableKind::Carom || layout.preset->kind == TableKind::Snooker;
        addPath(mesh, layout, stretches, cue, {time, outcome.duration}, chalk, showsWholeWay ? HUGE_VAL : 0.25);
        if (const Ball last{outcome.finalStates[cue], ghost.params}; showsWholeWay && isInPlay(last.state.motion))
            mesh.add(buildRing(last, 0.5, chalk));
        // A ball that is hit into a rack goes wherever the rack sends it, which is no guide to the aim.
        if (hit && moved <= 3)
            addPath(mesh, layout, stretches, *hit, {time, outcome.duration}, QColor(255, 236, 170, 250), 1.1);
        return mesh;
    }
    for (std::size_t ball = 0; ball < std::min(layout.balls.size(), mostPaths); ++ball) {
        const Ball last{outcome.finalStates[ball], layout.balls[ball].params};
        addPath(mesh, layout, stretches, ball, {time, outcome.duration}, ball == cue ? chalk : colourOf(ball));
        if (isInPlay(last.state.motion) && last.state.position != layout.position(ball))
            mesh.add(buildRing(last, 0.5, colourOf(ball)));
    }
    return mesh;
}

MeshBuilder buildHandArea(const TableGeometry &table, Hand area)
{
    MeshBuilder mesh;
    const QColor wash(255, 255, 255, area == Hand::Anywhere ? 12 : 22);
    for (const Outline &outline : outlinesOf(area, table))
        mesh.addFace(outline, {}, [&](const Vec3 &point) { return Vertex{point + Vec3(0, 0, guideHeight), wash}; });
    return mesh;
}

} // namespace baize::ui
