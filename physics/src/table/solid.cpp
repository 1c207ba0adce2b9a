#include "solid.h"

namespace baize {
namespace {

Vec3 atHeight(const Vec3 &point, double height)
{
    return {point.x(), point.y(), height};
}

} // namespace

Solid::Facet::Facet(std::vector<Vec3> outline, int surface)
    : corners(std::move(outline))
    , surface(surface)
{
    for (const Vec3 *last = &corners.back(); const Vec3 &corner : corners) {
        normal += (*last - corners.front()).cross(corner - corners.front());
        box = box.united(Box::around(corner, 0));
        lowest = std::min(lowest, corner.z());
        last = &corner;
    }
    normal.normalize();
}

Separation Solid::Facet::from(const Vec3 &point, double reach) const
{
    Vec3 nearest = (point - corners.front()).dot(normal) * normal;
    double least = never;
    for (const Vec3 *last = &corners.back(); const Vec3 &corner : corners) {
        const Vec3 edge = corner - *last;
        const Vec3 offset = point - *last;
        last = &corner;
        if (edge.cross(offset).dot(normal) >= 0)
            continue;
        const Vec3 way = offset - std::clamp(offset.dot(edge) / edge.squaredNorm(), 0.0, 1.0) * edge;
        if (way.squaredNorm() < least) {
            least = way.squaredNorm();
            nearest = way;
        }
    }
    return separation(nearest, reach);
}

Solid::Solid(const TableGeometry &geometry)
    : m_geometry(geometry)
    , m_cuts(geometry.pockets)
    , m_outward(geometry.pockets.size(), Vec3::Zero())
{
    const auto addEach = [&](const auto &features, const char *suffix, SurfacePart part) {
        for (const auto &feature : features)
            m_surfaces.push_back({feature.id + suffix, part});
    };
    addEach(geometry.lines, ".top", SurfacePart::CushionTop);
    addEach(geometry.arcs, ".top", SurfacePart::CushionTop);
    m_firstRim = m_surfaces.size();
    addEach(geometry.pockets, ".rim", SurfacePart::PocketRim);
    m_rail = m_surfaces.size();
    m_surfaces.push_back({"rail", SurfacePart::RailTop});
    addEach(geometry.pockets, ".back", SurfacePart::PocketBack);

    const TablePlan plan(geometry);
    for (const TablePlan::Cushion &cushion : plan.cushions)
        addTop(cushion);
    for (const TablePlan::Throat &throat : plan.throats)
        addBack(throat);
    m_facetBoxes = {m_facets, &Facet::box};
}

void Solid::addTop(const TablePlan::Cushion &cushion)
{
    // With no jaws, two cushions meet in a mitre.
    std::vector<Vec3> outline = cushion.nose;
    const Vec3 along = Vec3::UnitZ().cross(cushion.back);
    for (const auto &[end, sign] : {std::pair(cushion.nose.back(), 1.0), {cushion.nose.front(), -1.0}}) {
        if (const double left = cushionDepth - cushion.depthOf(end); left > touchingGap)
            outline.emplace_back(end + left * (cushion.back + sign * along));
    }
    for (Vec3 &corner : outline)
        corner.z() = std::lerp(m_geometry.noseHeight, railTop(), cushion.depthOf(corner) / cushionDepth);
    m_facets.emplace_back(std::move(outline), static_cast<int>(cushion.line));
}

void Solid::addBack(const TablePlan::Throat &throat)
{
    const double top = m_geometry.noseHeight + backAboveNose;
    const auto ring = [&](double outward, double height) {
        return arcOf(atHeight(throat.centre, height), throat.radius + outward, throat.from, throat.to);
    };
    // A ball is potted once its centre is level with the cloth, and by then it has met the wall no lower than this.
    const double bottom = -m_geometry.noseHeight / 2;
    const std::array rings{ring(backDraft * (top - bottom), bottom), ring(0, top), ring(backWidth, railTop())};
    for (std::size_t row = 0; row + 1 < rings.size(); ++row) {
        const auto &[one, other] = std::tie(rings.at(row), rings.at(row + 1));
        for (std::size_t step = 0; step + 1 < one.size(); ++step)
            m_facets.emplace_back(std::vector{one[step], one[step + 1], other[step + 1], other[step]},
                                  backOf(throat.pocket));
    }
    m_cuts[throat.pocket] = {{}, throat.centre, throat.radius};
    const double middle = (throat.from + throat.to) / 2;
    m_outward[throat.pocket] = {std::cos(middle), std::sin(middle), 0};
}

bool Solid::isGoingDown(std::size_t pocket, const Vec3 &velocity) const
{
    // On the preset tables, no ball within either of these was seen to come back when it was followed.
    constexpr double trickling = 0.2; // m/s
    constexpr double straight = 0.97; // the cosine of 14° from the pocket's axis

    const double speed = velocity.norm();
    return speed < trickling || velocity.dot(m_outward[pocket]) > straight * speed;
}

bool Solid::isAtRim(std::size_t pocket, const Vec3 &centre) const
{
    constexpr double rounding = 1e-6; // m

    const Circle &hole = m_geometry.pockets[pocket];
    return inPlan(centre - hole.center).norm() > hole.radius - rounding;
}

int Solid::surfaceOf(int piece) const
{
    const auto index = static_cast<std::size_t>(piece);
    return index <= m_rail ? piece : m_facets[index - m_rail - 1].surface;
}

bool Solid::isOverRail(const Vec3 &point) const
{
    return !Box::bedOf(m_geometry).grown(cushionDepth).holds(Box::around(point, 0))
           && std::ranges::none_of(
               m_cuts, [&](const Circle &cut) { return planSquared(point - cut.center) < cut.radius * cut.radius; });
}

HollowSeparation Solid::fromSlate(std::size_t pocket, const Vec3 &point, double reach) const
{
    constexpr double nearAxis = 1e-3; // m; the rim is far from there, and the curvature must stay finite

    const Circle &hole = m_geometry.pockets[pocket];
    const Vec2 back = m_outward[pocket].head<2>();
    const Vec2 fromCentre = (point - hole.center).head<2>();
    const Vec2 offset = fromCentre - std::max(fromCentre.dot(back), 0.0) * back;
    // A ball hops over a rim many times, and each step waits for these roots, so the divisions are kept beside them.
    const double fromAxis = offset.norm();
    const double inside = std::min(fromAxis - hole.radius, 0.0);
    const double squared = inside * inside + point.z() * point.z();
    const double distance = std::sqrt(squared);
    if (distance == 0)
        return {{-reach, Vec3::UnitX()}, 0};
    const Vec2 outward = fromAxis > 0 ? Vec2(offset / fromAxis) : Vec2::UnitX();
    const double perDistance = distance * (1 / squared);
    const Vec2 level = perDistance * (inside * outward);
    return {{distance - reach, {level.x(), level.y(), perDistance * point.z()}},
            perDistance * (-inside / std::max(fromAxis, nearAxis))};
}

std::optional<Vec3> Solid::contactNormal(const Ball &ball, int piece) const
{
    const auto index = static_cast<std::size_t>(piece);
    if (index < m_firstRim)
        return std::nullopt;
    if (index < m_rail)
        return -fromSlate(index - m_firstRim, ball.state.position, 0).away;
    return index == m_rail ? Vec3(0, 0, -1) : -m_facets[index - m_rail - 1].from(ball.state.position, 0).away;
}

} // namespace baize
