#include "boundary.h"

#include <baize/physics/processor.h>

namespace baize {
namespace {

/// Above this many radii a ball flies over a pocket and does not drop.
constexpr double pocketCeiling = 1.4;

/// A ball further inside something than any search would leave it was put there, and the event is due now.
constexpr double placedInside = -1e-7; // m

/// When a path leaves a box: at once, if it was put outside.
[[gnu::flatten]] double firstExit(const Path &path, const Box &box)
{
    const auto &[position, velocity, acceleration] = path.plan();
    const Vec2 aboveLow = position - box.low;
    const Vec2 belowHigh = box.high - position;
    if (aboveLow.cwiseMin(belowHigh).minCoeff() <= placedInside)
        return 0;
    double time = never;
    for (const int axis : {0, 1})
        time = std::min({time, timeToClose(std::max(aboveLow[axis], 0.0), velocity[axis], acceleration[axis]),
                         timeToClose(std::max(belowHigh[axis], 0.0), -velocity[axis], -acceleration[axis])});
    return time;
}

/// As firstTouch, for a region that a ball need only be in.
template <class Vector, class Region>
double firstEntry(const PathIn<Vector> &path, double from, double limit, const Region &separationAt)
{
    return separationAt(path.positionAt(from)).gap < placedInside ? from : firstTouch(path, from, limit, separationAt);
}

} // namespace

std::optional<BoundaryHit> Boundary::plainRailHit(const PlanPath &path, const Box &centres, const Box &open,
                                                  double radius, double limit) const
{
    const Vec2 aboveLow = path.position - open.low;
    const Vec2 belowHigh = open.high - path.position;
    if (open.low.x() != radius || aboveLow.cwiseMin(belowHigh).minCoeff() <= placedInside)
        return std::nullopt;

    double time = limit;
    std::size_t side = 0;
    const auto consider = [&](std::size_t each, double gap, double rate, double acceleration) {
        if (const double reaches = timeToClose(std::max(gap, 0.0), rate, acceleration); reaches < time) {
            time = reaches;
            side = each;
        }
    };
    const auto &[position, velocity, acceleration] = path;
    if (centres.low.x() <= open.low.x())
        consider(0, aboveLow.x(), velocity.x(), acceleration.x());
    if (centres.high.x() >= open.high.x())
        consider(1, belowHigh.x(), -velocity.x(), -acceleration.x());
    if (centres.low.y() <= open.low.y())
        consider(2, aboveLow.y(), velocity.y(), acceleration.y());
    if (centres.high.y() >= open.high.y())
        consider(3, belowHigh.y(), -velocity.y(), -acceleration.y());
    if (time == limit)
        return BoundaryHit();

    const Vec2 there = path.positionAt(time);
    const Vec2 arriving = path.velocityAt(time);
    const double place = side < 2 ? there.y() : there.x();
    const double across = side < 2 ? arriving.x() : arriving.y();
    if ((side % 2 == 0 ? -across : across) <= grazingSpeed)
        return std::nullopt;
    for (const Rail &rail : m_rails[side]) {
        if (rail.low <= place && place <= rail.high)
            return BoundaryHit{time, EventType::LinearCushion, rail.feature};
    }
    return std::nullopt;
}

[[gnu::noinline]] BoundaryHit Boundary::firstHit(const Query &query) const
{
    return quickly([&] {
        const double leaves = firstExit(query.path, openCloth(query.radius, query.airborne));
        return leaves < query.limit ? searchEverything(query, leaves) : BoundaryHit();
    });
}

[[gnu::flatten]] BoundaryHit Boundary::searchEverything(const Query &query, double from) const
{
    const Path onward = query.path.after(from);
    BoundaryHit first;
    double limit = query.limit;
    Box swept;
    // Nothing further off than this can be touched: a nose stands out from its line, and a search allows for rounding.
    const double margin = query.radius + noseSetback(query.radius) + 1e-5;
    const auto sweep = [&] { swept = Box::swept(onward.plan(), limit == never ? 0 : limit - from).grown(margin); };
    const auto consider = [&](const BoundaryHit &hit) {
        if (hit.time < limit) {
            first = hit;
            limit = hit.time;
            sweep();
        }
    };
    sweep();
    const Box bounds
        = query.isSolid ? m_extent.united(Box::bedOf(m_geometry).grown(railWidth)) : m_extent.grown(query.radius);
    consider({from + firstExit(onward, bounds), EventType::OffTable, -1});

    m_pocketBoxes.forEachMeeting(swept, [&](std::size_t index) {
        const Circle &pocket = m_geometry.pockets[index];
        if (swept.meets(Box::around(pocket.center, pocket.radius)))
            consider(meetPocket(query, static_cast<int>(index), from, limit));
    });
    forEachCushionIn(swept, [&](const Cushion &cushion) {
        if (swept.meets(cushion.box))
            consider(meetCushion(query, cushion, from, limit));
    });
    if (query.isSolid)
        consider(meetSolid(query, from, limit));
    return first;
}

BoundaryHit Boundary::meetPocket(const Query &query, int index, double from, double limit) const
{
    if (query.isSolid && solid().hasBack(static_cast<std::size_t>(index)))
        return meetRim(query, index, from, limit);
    if (index == query.sparedPocket)
        return {};
    if (query.airborne)
        return flyOverPocket(query, index, from);
    const Circle &pocket = m_geometry.pockets[static_cast<std::size_t>(index)];
    const auto rim = [&](const Vec2 &point) { return separation(point - pocket.center.head<2>(), pocket.radius); };
    return {firstEntry(query.path.plan(), from, limit, rim), EventType::Pocket, index};
}

BoundaryHit Boundary::meetCushion(const Query &query, const Cushion &cushion, double from, double limit) const
{
    if (!query.airborne) {
        const auto face = [&](const Vec2 &point) { return cushion.inPlanFrom(point, query.radius); };
        return {firstTouch(query.path.plan(), from, limit, face), cushion.type, cushion.feature};
    }
    const auto nose = [&](const Vec3 &point) { return fromNose(cushion, point, query.radius); };
    if (query.isSolid) {
        const double touches = firstTouch(query.path, from, limit, nose);
        const int piece = static_cast<int>(&cushion - m_cushions.data());
        if (touches != never && surfaceAt(query.path.positionAt(touches), query.radius, piece) >= 0)
            return {touches, EventType::Surface, piece};
        return {touches, cushion.type, cushion.feature};
    }
    // A nose level with the ball's centre has no setback, yet a ball must still be seen to cross it.
    const double setback = noseSetback(query.radius);
    const auto overhead = [&](const Vec3 &point) { return cushion.inPlanFrom(point, std::max(setback, 1e-6)); };
    const double crosses = firstEntry(query.path, from, limit, overhead);
    const double touches = firstTouch(query.path, from, std::min(limit, crosses), nose);
    if (touches < crosses)
        return {touches, cushion.type, cushion.feature};
    return {crosses, EventType::OffTable, -1};
}

BoundaryHit Boundary::flyOverPocket(const Query &query, int index, double from) const
{
    // In plan a flight is a straight line, so the time it spends over the circle is one interval.
    const Circle &pocket = m_geometry.pockets[static_cast<std::size_t>(index)];
    const Path &path = query.path;
    const Vec3 offset = inPlan(path.position - pocket.center);
    const double outside = offset.squaredNorm() - pocket.radius * pocket.radius;
    const double speedSquared = planSquared(path.velocity);
    double enters = from;
    double leaves = never;
    if (speedSquared > leastSpeed * leastSpeed) {
        const double nearest = -offset.dot(path.velocity) / speedSquared;
        const double halfSquared = nearest * nearest - outside / speedSquared;
        if (halfSquared <= 0)
            return {};
        enters = std::max(from, nearest - std::sqrt(halfSquared));
        leaves = nearest + std::sqrt(halfSquared);
    } else if (outside > 0) {
        return {};
    }
    if (leaves < enters)
        return {};

    const double tooHigh = path.positionAt(enters).z() - pocketCeiling * query.radius;
    const double drops
        = tooHigh <= 0 ? enters : enters + timeToClose(tooHigh, path.velocityAt(enters).z(), path.acceleration.z());
    if (drops <= leaves)
        return {drops, EventType::Pocket, index};
    if (query.isSolid || leaves >= query.limit || isOverBed(path.positionAt(leaves)))
        return {};
    return {leaves, EventType::OffTable, -1};
}

} // namespace baize
