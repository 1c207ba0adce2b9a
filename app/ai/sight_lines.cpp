#include "sight_lines.h"

#include "table/pockets.h"
#include "weights.h"

namespace baize::ai {
namespace {

/// Whether a ball at this offset is in the way of one that goes `length` along a unit vector.
bool blocks(const Vec2 &offset, const Vec2 &way, double length, double reach)
{
    const double along = offset.dot(way);
    return along > 0 && (offset - std::min(along, length) * way).squaredNorm() < reach * reach;
}

} // namespace

SightLines::SightLines(const Layout &layout, std::size_t cueBall, double radius, bool seesGaps)
    : m_layout(layout)
    , m_obstacles(layout, cueBall)
    , m_radius(radius)
    , m_seesGaps(seesGaps)
{
    const TableGeometry &table = layout.table.geometry();
    m_pockets.reserve(table.pockets.size());
    for (std::size_t pocket = 0; pocket < table.pockets.size(); ++pocket) {
        const bool isCorner = isCornerPocket(table, pocket);
        m_pockets.emplace_back(PocketMark(table, pocket, radius),
                               mouthOf(isCorner ? layout.preset->corner : layout.preset->side, table.pockets[pocket]),
                               isCorner);
    }
}

void SightLines::takeOff(std::size_t ball)
{
    m_obstacles.remove(ball);
    for (Pocket &pocket : m_pockets)
        pocket.ball.reset();
}

std::optional<PotLine> SightLines::lineTo(const Vec2 &from, std::size_t pocket) const
{
    using namespace weights::sight;
    const Pocket &into = m_pockets[pocket];
    const Vec2 way = into.mark.wayFrom(from);
    const double length = way.norm();
    const double perLength = 1 / length;
    const double squareness = way.dot(into.mark.inward) * perLength;
    const double room = into.isCorner ? (into.mouth / 2 - m_radius) * (alongRail + (1 - alongRail) * squareness)
                                      : into.mouth / 2 * squareness - sideJaw * m_radius;
    if (room <= 0 || squareness <= 0)
        return std::nullopt;
    return PotLine{perLength * way, length, room * perLength};
}

const PotLine *SightLines::clearLine(std::size_t ball, std::size_t pocket) const
{
    const Pocket &known = m_pockets[pocket];
    if (known.ball != ball) {
        known.ball = ball;
        known.line = lineTo(m_layout.position(ball).head<2>(), pocket);
        if (known.line && !threadThrough(ball, *known.line))
            known.line.reset();
    }
    return known.line ? &*known.line : nullptr;
}

bool SightLines::threadThrough(std::size_t ball, PotLine &line) const
{
    const Vec2 way = line.send;
    const double length = line.length;
    const double reach = 2 * m_radius;
    double left = line.tolerance;
    double right = line.tolerance;
    const auto isInWay = [&](std::size_t other, const Vec2 &offset) {
        if (other == ball)
            return false;
        if (blocks(offset, way, length, reach))
            return true;
        if (const double along = offset.dot(way); m_seesGaps && along > 0 && along < length) {
            const double across = way.x() * offset.y() - way.y() * offset.x();
            const double spare = (std::abs(across) - reach) / along;
            left = across > 0 ? std::min(left, spare) : left;
            right = across > 0 ? right : std::min(right, spare);
        }
        return false;
    };
    const double aside = reach + (m_seesGaps ? line.tolerance * length : 0);
    if (m_obstacles.anyIn(m_layout.position(ball).head<2>(), way, 0, length + reach, aside, isInWay))
        return false;
    line.tolerance = (left + right) / 2;
    return true;
}

bool SightLines::isClear(const Vec2 &from, const Vec2 &to, std::size_t mover, std::size_t target) const
{
    const double length = std::sqrt((to - from).squaredNorm() + 1e-12);
    const Vec2 way = (to - from) * (1 / length);
    const double reach = 2 * m_radius;
    return !m_obstacles.anyIn(from, way, 0, length + reach, reach, [&](std::size_t ball, const Vec2 &offset) {
        return ball != mover && ball != target && blocks(offset, way, length, reach);
    });
}

} // namespace baize::ai
