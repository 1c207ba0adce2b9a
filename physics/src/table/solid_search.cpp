#include "boundary.h"

#include "enclosure.h"

// The part of a Boundary's search that only a ball in the air above a solid table needs.
namespace baize {
namespace {

/// When a flight comes down through this height, or `never` if it does not get so high.
double timeToFall(const Path &flight, double height)
{
    const double above = flight.position.z() - height;
    const double rise = flight.velocity.z();
    if (above < -leastHeight && (rise <= 0 || rise * rise < 2 * flight.acceleration.z() * above))
        return never;
    return timeToClose(above < -leastHeight ? above : std::max(above, 0.0), rise, flight.acceleration.z());
}

} // namespace

int Boundary::pocketUnder(const Vec3 &point, double margin) const
{
    const auto found = std::ranges::find_if(m_geometry.pockets, [&](const Circle &pocket) {
        return planSquared(point - pocket.center) < (pocket.radius + margin) * (pocket.radius + margin);
    });
    return found == m_geometry.pockets.end() ? -1 : static_cast<int>(found - m_geometry.pockets.begin());
}

int Boundary::surfaceAt(const Vec3 &centre, double radius, int piece) const
{
    if (piece >= std::ssize(m_cushions))
        return solid().surfaceOf(piece);
    // From more than 45° above the nose it is the cushion's top. Over the hole, a jaw is lined as the back is.
    if (fromNose(m_cushions[static_cast<std::size_t>(piece)], centre, radius).away.z() > std::sqrt(0.5))
        return piece;
    const int pocket = pocketUnder(centre, 0);
    return pocket >= 0 && solid().hasBack(static_cast<std::size_t>(pocket))
               ? solid().backOf(static_cast<std::size_t>(pocket))
               : -1;
}

BoundaryHit Boundary::endOfFlight(const Path &flight, double radius) const
{
    // A ball that is set flying at a rim is found a hair outside it.
    constexpr double atRim = 1e-7; // m

    const double lands = timeToFall(flight, radius);
    const Vec3 point = flight.positionAt(lands == never ? 0 : lands);
    if (openCloth(radius, false).holds(Box::around(point, 0)) && lands != never)
        return {lands, EventType::Table, -1};
    if (const int pocket = pocketUnder(point, lands == never ? radius : atRim); pocket >= 0)
        return {std::max(0.0,
                         timeToClose(std::max(flight.position.z(), 0.0), flight.velocity.z(), flight.acceleration.z())),
                EventType::Pocket, pocket};
    return {lands == never ? 0 : lands, holdsLanding(point) ? EventType::Table : EventType::OffTable, -1};
}

BoundaryHit Boundary::meetRim(const Query &query, int index, double from, double limit) const
{
    const Solid &shape = solid();
    const auto pocket = static_cast<std::size_t>(index);
    const auto slate = [&](const Vec3 &point) { return shape.fromSlate(pocket, point, query.radius); };
    const double time = firstTouch(query.path, from, limit, slate);
    if (time == never)
        return {};
    if (planSquared(slate(query.path.positionAt(time)).away) > 0)
        return {time, EventType::Surface, shape.rimPiece(pocket)};
    // A flight that is taken to end in the hole can still meet the cloth a hair outside it. Any other landing, or
    // one in some other hole, is the end of the flight and is known already.
    const bool wouldSink = query.path.positionAt(limit).z() < query.radius - leastHeight;
    return wouldSink && pocketUnder(query.path.positionAt(time), query.radius) == index
               ? BoundaryHit{time, EventType::Table, -1}
               : BoundaryHit();
}

BoundaryHit Boundary::meetSolid(const Query &query, double from, double limit) const
{
    constexpr double buried = -1e-5; // m, far deeper than any search leaves a ball

    const Path &path = query.path;
    const Box swept = Box::swept(path.after(from).plan(), limit - from).grown(query.radius + touchingGap);
    const double rise = std::max(path.velocityAt(from).z(), 0.0);
    const double apex = path.positionAt(from).z() - rise * rise / (2 * path.acceleration.z());

    // A ball that is lower than the noses meets them before anything that they stand in front of.
    const bool isLow = apex < m_geometry.noseHeight;
    const auto isNear = [&](const Circle &pocket) { return swept.meets(Box::around(pocket.center, pocket.radius)); };
    if (isLow && std::ranges::none_of(m_geometry.pockets, isNear))
        return {};

    const Solid &shape = solid();
    BoundaryHit first;
    const auto consider = [&](double time, int piece) {
        if (time < limit) {
            first = {time, EventType::Surface, piece};
            limit = time;
        }
    };
    if (const double time = timeToFall(path, shape.railTop() + query.radius);
        time < limit && shape.isOverRail(path.positionAt(time)) && !isEnclosed(m_geometry, path.positionAt(time)))
        consider(time, shape.railPiece());
    // The back of a pocket is many facets, of which the one whose plane comes first is nearly always the one that is
    // hit.
    struct Near {
        double soonest;
        std::size_t facet;
    };
    thread_local std::vector<Near> scratch;
    std::vector<Near> &near = scratch;
    near.clear();
    const Path onward = path.after(from);
    shape.facetBoxes().forEachMeeting(swept, [&](std::size_t index) {
        const Solid::Facet &facet = shape.facets()[index];
        if (!(isLow && facet.lowest > apex) && swept.meets(facet.box))
            near.emplace_back(from + facet.soonestTouch(onward, query.radius), index);
    });
    while (!near.empty()) {
        const auto next = std::ranges::min_element(near, {}, &Near::soonest);
        if (next->soonest >= limit)
            break;
        next->soonest = never;
        const auto face = [&](const Vec3 &point) { return shape.facets()[next->facet].from(point, query.radius); };
        const double time = firstTouch(path, from, limit, face);
        // A ball that was put over a hole may have no room there, and can only drop.
        if (time == from && face(onward.position).gap < buried && pocketUnder(onward.position, 0) >= 0)
            return {from, EventType::Pocket, pocketUnder(onward.position, 0)};
        consider(time, shape.facetPiece(next->facet));
    }
    return first;
}

} // namespace baize
