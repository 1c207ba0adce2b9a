#include "boundary.h"

#include "enclosure.h"

#include <baize/physics/table_plan.h>

#include <numbers>

namespace baize {
namespace {

/// Coordinates in files are rounded, so a line this near an edge lies on it.
constexpr double onEdge = 1e-12; // m

double crossInPlan(const Vec3 &first, const Vec3 &second)
{
    return first.x() * second.y() - first.y() * second.x();
}

} // namespace

Boundary::Boundary(TableGeometry geometry)
    : m_geometry(std::move(geometry))
    , m_extent(Box::bedOf(m_geometry))
{
    const std::array edges{0.0, m_geometry.length, 0.0, m_geometry.width};
    for (int index = 0; const Line &line : m_geometry.lines) {
        for (std::size_t side = 0; side < edges.size(); ++side) {
            const int across = side < 2 ? 0 : 1;
            if (std::abs(line.from[across] - edges[side]) < onEdge
                && std::abs(line.to[across] - edges[side]) < onEdge) {
                const auto [low, high] = std::minmax(line.from[1 - across], line.to[1 - across]);
                m_rails[side].push_back({low, high, index});
            }
        }
        addCushion(line.from, line.to, 0, EventType::LinearCushion, index++);
    }
    for (int index = 0; const Circle &arc : m_geometry.arcs)
        addCushion(arc.center, arc.center, arc.radius, EventType::CircularCushion, index++);
    if (m_cushionIntrusion < onEdge)
        m_cushionIntrusion = 0;
    m_hasOwnOutline = m_cushionIntrusion > 0 && isClosed(m_geometry);
    for (const Circle &pocket : m_geometry.pockets) {
        m_pocketIntrusion = std::max(m_pocketIntrusion, intrusion(pocket.center, pocket.center, pocket.radius));
        m_extent = m_extent.united(Box::around(pocket.center, pocket.radius));
    }
    m_extent = m_extent.grown(0.01);
    m_cushionBoxes = {m_cushions, &Cushion::box};
    m_pocketBoxes
        = {m_geometry.pockets, [](const Circle &pocket) { return Box::around(pocket.center, pocket.radius); }};
}

void Boundary::addCushion(const Vec3 &from, const Vec3 &to, double radius, EventType type, int feature)
{
    const Box box = Box::around(from, radius).united(Box::around(to, radius));
    const Vec3 span = inPlan(to - from);
    m_cushions.push_back({inPlan(from), span.normalized(), span.norm(), radius, type, feature, box});
    m_cushionIntrusion = std::max(m_cushionIntrusion, intrusion(from, to, radius));
    m_extent = m_extent.united(box);
}

/// An upper bound on how far from every edge a point within `radius` of the segment can be.
double Boundary::intrusion(const Vec3 &from, const Vec3 &to, double radius) const
{
    const auto depths = [&](const Vec3 &point) {
        const Eigen::Array2d x(point.x(), m_geometry.length - point.x());
        const Eigen::Array2d y(point.y(), m_geometry.width - point.y());
        // The mean of the depths behind two edges bounds the lesser, and is the tighter bound at a corner.
        Eigen::Array<double, 8, 1> all;
        all << x + radius, y + radius, (x + y[0] + std::numbers::sqrt2 * radius) / 2,
            (x + y[1] + std::numbers::sqrt2 * radius) / 2;
        return all;
    };
    return depths(from).max(depths(to)).minCoeff();
}

/// How far the nose stands out from a cushion's line, so that a ball on the cloth touches it at one radius.
double Boundary::noseSetback(double radius) const
{
    const double above = m_geometry.noseHeight - radius;
    return radius - std::sqrt(std::max(0.0, radius * radius - above * above));
}

Separation Boundary::fromNose(const Cushion &cushion, const Vec3 &point, double radius) const
{
    const auto [ahead, away] = cushion.inPlanFrom(point, noseSetback(radius));
    return separation(std::max(ahead, 0.0) * away + (point.z() - m_geometry.noseHeight) * Vec3::UnitZ(), radius);
}

/// Whether a point near a pocket has a clear way onto the table, crossing neither that pocket nor a cushion.
bool Boundary::leadsToTable(const Vec3 &point, const Circle &pocket) const
{
    const double inset = std::min({2 * pocket.radius, m_geometry.length / 2, m_geometry.width / 2});
    const Vec3 inFront(std::clamp(pocket.center.x(), inset, m_geometry.length - inset),
                       std::clamp(pocket.center.y(), inset, m_geometry.width - inset), 0);
    const Vec3 start = inPlan(point);
    const Vec3 span = inFront - start;
    if (span.dot(start - pocket.center) <= 0)
        return false;
    const Cushion way{start, span.normalized(), span.norm(), 0, EventType::OffTable, -1, {}};
    return std::ranges::none_of(m_cushions, [&](const Cushion &cushion) {
        if (cushion.length == 0)
            return way.inPlanFrom(cushion.from, cushion.radius).gap < 0;
        const Vec3 offset = cushion.from - start;
        return crossInPlan(span, offset) * crossInPlan(span, offset + cushion.length * cushion.along) <= 0
               && crossInPlan(cushion.along, offset) * crossInPlan(cushion.along, offset - span) <= 0;
    });
}

bool Boundary::isOverBed(const Vec3 &point) const
{
    if (Box::bedOf(m_geometry).meets(Box::around(point, 0)))
        return true;
    const auto leadsInto = [&](const Circle &pocket) {
        const double distance = inPlan(point - pocket.center).norm();
        return distance < pocket.radius - 1e-7 || (distance < 3 * pocket.radius && leadsToTable(point, pocket));
    };
    return std::ranges::any_of(m_geometry.pockets, leadsInto) || isEnclosed(m_geometry, point);
}

bool Boundary::holdsLanding(const Vec3 &point) const
{
    return isOverBed(point) && !(m_hasOwnOutline && isInTheOpen(m_geometry, point));
}

Clearance Boundary::nearestCushion(const Ball &ball) const
{
    const double radius = ball.params.radius;
    const double below = m_geometry.noseHeight - ball.state.position.z();
    const double reach = noseSetback(radius) + std::sqrt(std::max(0.0, radius * radius - below * below));
    const Vec2 centre = ball.state.position.head<2>();
    const Cushion *nearest = nullptr;
    SeparationIn<Vec2> least{never, Vec2::Zero()};
    const auto consider = [&](const Cushion &cushion) {
        if (const auto apart = cushion.inPlanFrom(centre, reach); apart.gap < least.gap) {
            nearest = &cushion;
            least = apart;
        }
    };
    // The usual ball to ask about is against a cushion, and no further one can then be nearer.
    forEachCushionIn(Box::around(ball.state.position, reach + radius), consider);
    if (!(least.gap < radius)) {
        least.gap = never;
        std::ranges::for_each(m_cushions, consider);
    }
    if (!nearest)
        return {never, Vec3::Zero(), {}};
    const auto index = static_cast<std::size_t>(nearest->feature);
    const bool isLine = nearest->type == EventType::LinearCushion;
    return {least.gap,
            {least.away.x(), least.away.y(), 0},
            isLine ? m_geometry.lines[index].id : m_geometry.arcs[index].id};
}

const Solid &Boundary::solid() const
{
    std::call_once(m_solidBuilt, [this] { m_solid.emplace(m_geometry); });
    return *m_solid;
}

Vec3 Boundary::contactNormal(const Ball &ball, EventType type, int feature) const
{
    if (type == EventType::Surface) {
        if (const auto normal = solid().contactNormal(ball, feature))
            return *normal;
    }
    const std::size_t first = type == EventType::CircularCushion ? m_geometry.lines.size() : 0;
    const Cushion &cushion = m_cushions[first + static_cast<std::size_t>(feature)];
    const auto [ahead, away] = cushion.inPlanFrom(ball.state.position, noseSetback(ball.params.radius));
    const double above = m_geometry.noseHeight - ball.state.position.z();
    return (above * Vec3::UnitZ() - std::max(ahead, 0.0) * away).normalized();
}

bool isOverOpenCloth(const Table &table, const Ball &ball)
{
    const bool isRaised = ball.state.position.z() != ball.params.radius;
    return Boundary::of(table).openCloth(ball.params.radius, isRaised).holds(Box::around(ball.state.position, 0));
}

Table::Table(TableGeometry geometry)
    : m_boundary(std::make_shared<Boundary>(std::move(geometry)))
{
}

const TableGeometry &Table::geometry() const
{
    return m_boundary->geometry();
}

bool Table::isOverBed(const Vec3 &point) const
{
    return m_boundary->isOverBed(point);
}

std::span<const Surface> Table::surfaces() const
{
    return m_boundary->solid().surfaces();
}

Clearance Table::nearestCushion(const Ball &ball) const
{
    return m_boundary->nearestCushion(ball);
}

} // namespace baize
