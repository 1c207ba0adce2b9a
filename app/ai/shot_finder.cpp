#include "shot_finder.h"

#include "table/aiming.h"
#include "table/pockets.h"
#include "weights.h"

#include <baize/physics/table_plan.h>

namespace baize::ai {

namespace sight = weights::sight;

namespace {

/// Whether a ball at this offset is in the way of one that goes `length` along a unit vector.
bool blocks(const Vec2 &offset, const Vec2 &way, double length, double reach)
{
    const double along = offset.dot(way);
    return along > 0 && (offset - std::min(along, length) * way).squaredNorm() < reach * reach;
}

/// The chance that a normal error is within this many of its standard deviations. It is erf(x / √2) by Abramowitz and
/// Stegun's formula 7.1.28, which is good to 3e-7 at a quarter of the cost.
double chanceWithin(double deviations)
{
    const double x = deviations * (1 / std::numbers::sqrt2);
    double power
        = 1
          + x
                * (0.0705230784
                   + x
                         * (0.0422820123
                            + x * (0.0092705272 + x * (0.0001520143 + x * (0.0002765672 + x * 0.0000430638)))));
    for (int squaring = 0; squaring < 4; ++squaring)
        power *= power;
    return 1 - 1 / power;
}

double cutFactor(double fullness)
{
    return std::min(1.0, sight::thinCut + sight::perFullness * fullness);
}

} // namespace

ShotFinder::ShotFinder(const Rack &rack, const Turn &turn, double scatter, bool seesGaps)
    : m_layout(rack.layout)
    , m_table(rack.layout.table.geometry())
    , m_turn(turn)
    , m_ballsOn(turn.ballsOn)
    , m_obstacles(rack.layout, turn.cueBall)
    , m_known(m_table.pockets.size())
    , m_cue(flat(rack.layout.position(turn.cueBall)))
    , m_radius(rack.layout.balls[turn.ballsOn.empty() ? turn.cueBall : turn.ballsOn.front()].params.radius)
    , m_scatter(scatter)
    , m_seesGaps(seesGaps)
    , m_isInHand(rack.hand == Hand::Anywhere)
    , m_hand(rack.hand)
{
    if (m_ballsOn.size() > sight::mostBalls) {
        std::ranges::sort(m_ballsOn, {},
                          [&](std::size_t ball) { return (m_layout.position(ball) - m_cue).squaredNorm(); });
        m_ballsOn.resize(sight::mostBalls);
    }
}

void ShotFinder::takeOff(std::size_t ball)
{
    m_obstacles.remove(ball);
    for (Known &known : m_known)
        known.ball.reset();
}

Vec3 ShotFinder::ghostFor(std::size_t ball, const Vec3 &send) const
{
    const double reach = m_layout.balls[m_turn.cueBall].params.radius + m_layout.balls[ball].params.radius;
    return flat(m_layout.position(ball)) - reach * send;
}

bool ShotFinder::isClear(const Vec3 &from, const Vec3 &to, std::size_t mover, std::size_t target) const
{
    const Vec2 span = (to - from).head<2>();
    const double length = std::sqrt(span.squaredNorm() + 1e-12);
    const Vec2 way = span * (1 / length);
    const double reach = 2 * m_radius;
    bool isClear = true;
    m_obstacles.forEachIn(from.head<2>(), way, 0, length + reach, reach, [&](std::size_t ball, const Vec2 &offset) {
        if (ball != mover && ball != target && blocks(offset, way, length, reach))
            isClear = false;
    });
    return isClear;
}

std::optional<ShotFinder::Line> ShotFinder::lineTo(const Vec3 &from, std::size_t pocket) const
{
    const bool isCorner = isCornerPocket(m_table, pocket);
    const double mouth = mouthOf(isCorner ? m_layout.preset->corner : m_layout.preset->side, m_table.pockets[pocket]);
    const auto [way, inward] = lineToPocket(m_table, pocket, from, m_radius);
    const double distance = way.norm();
    const double squareness = way.dot(inward) / distance;
    const double room = isCorner ? (mouth / 2 - m_radius) * std::lerp(sight::alongRail, 1.0, squareness)
                                 : mouth / 2 * squareness - sight::sideJaw * m_radius;
    if (room <= 0 || squareness <= 0)
        return std::nullopt;
    return Line{flat(from) + way, way / distance, distance, room / distance};
}

const std::optional<ShotFinder::Line> &ShotFinder::clearLine(std::size_t ball, std::size_t pocket) const
{
    Known &known = m_known[pocket];
    if (known.ball != ball)
        known = {ball, findClearLine(ball, pocket)};
    return known.line;
}

/// For a player who sees gaps, the balls on either side of the line narrow its tolerance.
std::optional<ShotFinder::Line> ShotFinder::findClearLine(std::size_t ball, std::size_t pocket) const
{
    auto line = lineTo(m_layout.position(ball), pocket);
    if (!line)
        return line;
    const Vec2 way = line->send.head<2>();
    const double length = line->length;
    const double reach = 2 * m_radius;
    const double aside = reach + (m_seesGaps ? line->tolerance * length : 0);
    std::array<double, 2> sides{line->tolerance, line->tolerance};
    bool isClear = true;
    const auto pass = [&](std::size_t other, const Vec2 &offset) {
        if (other == ball)
            return;
        isClear = isClear && !blocks(offset, way, length, reach);
        if (const double along = offset.dot(way); m_seesGaps && along > 0 && along < length) {
            const double across = way.x() * offset.y() - way.y() * offset.x();
            double &side = across > 0 ? sides[0] : sides[1];
            side = std::min(side, (std::abs(across) - reach) / along);
        }
    };
    m_obstacles.forEachIn(m_layout.position(ball).head<2>(), way, 0, length + reach, aside, pass);
    line->tolerance = (sides[0] + sides[1]) / 2;
    return isClear ? line : std::nullopt;
}

double ShotFinder::chanceOf(std::size_t ball, const Vec3 &send, double tolerance, bool isInHand) const
{
    const Vec3 ghost = ghostFor(ball, send);
    const Vec3 from = isInHand ? Vec3(ghost - 2 * m_radius * send) : m_cue;
    const double chance = chanceFrom(from, isInHand ? sight::handRange : (ghost - from).norm(), ball, send, tolerance);
    return chance > 0 && isClear(from, ghost, ball, ball) ? chance : 0;
}

bool ShotFinder::isOnBed(const Vec3 &ghost) const
{
    return beyondBed(m_table, ghost) <= -sight::railMargin * m_radius;
}

/// An error at the cue grows over the way to the ghost ball, and again by the cut. Throw adds a little.
double ShotFinder::strayOver(double range, double fullness) const
{
    return (range + 2 * m_radius) * (m_scatter / (2 * m_radius * fullness)) + sight::throwError;
}

/// Whatever is in the way.
double ShotFinder::chanceFrom(const Vec3 &from, double range, std::size_t ball, const Vec3 &send,
                              double tolerance) const
{
    const Vec3 ghost = ghostFor(ball, send);
    const double fullness = (ghost - from).dot(send) / ((ghost - from).norm() + 1e-9);
    if (fullness < sight::thinnest || !isOnBed(ghost))
        return 0;
    return chanceWithin(tolerance / strayOver(range, fullness)) * cutFactor(fullness);
}

ShotFinder::Prospect ShotFinder::prospectOf(std::size_t ball) const
{
    Prospect prospect;
    for (std::size_t pocket = 0; pocket < m_table.pockets.size(); ++pocket) {
        const auto &line = clearLine(ball, pocket);
        if (!line)
            continue;
        prospect.now = std::max(prospect.now, chanceOf(ball, line->send, line->tolerance, m_isInHand));
        prospect.atBest = std::max(prospect.atBest, chanceOf(ball, line->send, line->tolerance, true));
    }
    return prospect;
}

double ShotFinder::chanceNow(std::size_t ball) const
{
    double best = 0;
    for (std::size_t pocket = 0; pocket < m_table.pockets.size(); ++pocket) {
        const bool isAhead
            = (m_table.pockets[pocket].center - m_layout.position(ball)).dot(m_layout.position(ball) - m_cue) > 0;
        if (!isAhead && !m_isInHand)
            continue;
        if (const auto &line = clearLine(ball, pocket))
            best = std::max(best, chanceOf(ball, line->send, line->tolerance, m_isInHand));
    }
    return best;
}

double ShotFinder::chanceAtBest(std::size_t ball) const
{
    constexpr double sure = 0.9; // no other pocket could do much better

    double best = 0;
    for (std::size_t pocket = 0; pocket < m_table.pockets.size() && best < sure; ++pocket) {
        if (const auto &line = clearLine(ball, pocket))
            best = std::max(best, chanceOf(ball, line->send, line->tolerance, true));
    }
    return best;
}

double ShotFinder::roomFor(std::size_t ball) const
{
    double room = 0;
    for (std::size_t pocket = 0; pocket < m_table.pockets.size() && room < sight::ampleRoom; ++pocket) {
        if (const auto &line = clearLine(ball, pocket))
            room += roomBehind(ball, *line);
    }
    return 1 - std::exp(-std::min(room, sight::ampleRoom) / sight::zonePlaces);
}

/// Counts the sure places for one pot, on a fan of lines back from its ghost ball.
double ShotFinder::roomBehind(std::size_t ball, const Line &line) const
{
    constexpr std::size_t cuts = sight::zoneCuts.size();
    static const auto turns = [] {
        std::array<Vec2, cuts> all;
        std::ranges::transform(sight::zoneCuts, all.begin(),
                               [](double cut) { return headingOf(cut).head<2>().eval(); });
        return all;
    }();

    const Vec3 ghost = ghostFor(ball, line.send);
    if (!isOnBed(ghost))
        return 0;
    // Along each line, the distance of the nearest ball that is in its way.
    std::array<double, cuts> clear{};
    clear.fill(HUGE_VAL);
    const Vec2 back = -line.send.head<2>();
    const double reach = 2 * m_radius;
    const double furthest = sight::zoneRanges.back();
    const auto block = [&](std::size_t other, const Vec2 &offset) {
        if (other == ball)
            return;
        const Vec2 place(offset.dot(back), back.x() * offset.y() - back.y() * offset.x());
        for (std::size_t cut = 0; cut < cuts; ++cut) {
            const double along = place.dot(turns.at(cut));
            if (place.squaredNorm() - std::max(along, 0.0) * along < reach * reach)
                clear.at(cut) = std::min(clear.at(cut), along);
        }
    };
    m_obstacles.forEachIn(ghost.head<2>(), back, -reach, furthest + reach, furthest * turns.back().y() + reach, block);

    double room = 0;
    for (std::size_t cut = 0; cut < cuts; ++cut) {
        const Vec2 &turn = turns.at(cut);
        const Vec3 way(turn.x() * back.x() - turn.y() * back.y(), turn.x() * back.y() + turn.y() * back.x(), 0);
        for (const double range : sight::zoneRanges) {
            if (clear.at(cut) < range || beyondBed(m_table, ghost + range * way) > -m_radius)
                break;
            // To the fourth power, so that only near-certain pots count.
            const double chance = chanceWithin(line.tolerance / strayOver(range, turn.x())) * cutFactor(turn.x());
            room += chance * chance * chance * chance;
        }
    }
    return room;
}

double ShotFinder::linkBetween(std::size_t ball, std::size_t next) const
{
    const Vec3 from = flat(m_layout.position(ball));
    double best = 0;
    for (std::size_t pocket = 0; pocket < m_table.pockets.size(); ++pocket) {
        if (const auto &line = clearLine(next, pocket)) {
            const Vec3 ghost = ghostFor(next, line->send);
            if (isClear(from, ghost, ball, next))
                best = std::max(best, chanceFrom(from, (ghost - from).norm(), next, line->send, line->tolerance));
        }
    }
    return best;
}

double ShotFinder::caromTowards(std::size_t ball, const Vec3 &point, bool isFromAnywhere) const
{
    double best = 0;
    for (std::size_t pocket = 0; pocket < m_table.pockets.size(); ++pocket) {
        const auto &line = clearLine(ball, pocket);
        if (!line)
            continue;
        // The cue ball leaves square to the pot, with the sine of the cut for its share of the speed.
        const Vec3 ghost = ghostFor(ball, line->send);
        const Vec3 way = point - ghost;
        Vec3 tangent = line->send.cross(Vec3::UnitZ());
        tangent *= std::copysign(1.0, tangent.dot(way));
        const double pace = isFromAnywhere ? 1 : (ghost - m_cue).normalized().dot(tangent) / sight::breakingCut;
        const double aim = (tangent.dot(way.normalized()) - sight::widestCarom) / (1 - sight::widestCarom);
        const double nearness = std::min(1.0, sight::nearCarom / way.norm());
        best = std::max(best, chanceOf(ball, line->send, line->tolerance, isFromAnywhere) * std::clamp(pace, 0.0, 1.0)
                                  * std::sqrt(std::max(aim, 0.0)) * nearness);
    }
    return best;
}

std::vector<Idea> ShotFinder::breakOffs() const
{
    std::vector<Idea> ideas;
    for (const double side : {-1, 1}) {
        const auto outward = [&](std::size_t ball) { return side * m_layout.position(ball).y(); };
        ideas.push_back({Idea::Kind::BreakOff, std::ranges::max(m_ballsOn, {}, outward), Vec3(0, -side, 0), 1});
    }
    return ideas;
}

/// In the line that a ball's centre follows along one of the four rails.
Vec3 ShotFinder::mirrored(Vec3 point, int side) const
{
    const int axis = side / 2;
    const double rail = side % 2 == 0 ? m_radius : (axis == 0 ? m_table.length : m_table.width) - m_radius;
    point[axis] = 2 * rail - point[axis];
    return flat(point);
}

void ShotFinder::addBanks(std::size_t ball, std::size_t pocket, std::vector<Idea> &ideas) const
{
    const Vec3 from = flat(m_layout.position(ball));
    for (int side = 0; side < 4; ++side) {
        const auto line = lineTo(mirrored(from, side), pocket);
        if (!line)
            continue;
        const Vec3 send = (mirrored(line->target, side) - from).normalized();
        const Vec3 bounce = from + send * (mirrored(from, side) - from)[side / 2] / 2 / send[side / 2];
        const bool reachesRail = (bounce - from).dot(send) > 0 && (line->target - bounce).norm() > sight::shortestBank;
        if (reachesRail && isClear(from, bounce, ball, ball) && isClear(bounce, line->target, ball, ball))
            ideas.push_back({Idea::Kind::Bank, ball, send,
                             sight::bank * chanceOf(ball, send, line->tolerance, m_isInHand), ball, pocket});
    }
}

void ShotFinder::addCombinations(std::size_t ball, std::size_t pocket, const Line &line, std::vector<Idea> &ideas) const
{
    const Vec3 ghost = ghostFor(ball, line.send);
    for (const std::size_t first : m_ballsOn) {
        const Vec3 way = ghost - flat(m_layout.position(first));
        const double fullness = way.normalized().dot(line.send);
        if (first == ball || fullness < sight::thinnestCombination
            || !isClear(m_layout.position(first), ghost, first, ball))
            continue;
        const double tolerance = line.tolerance * 2 * m_radius * fullness / (way.norm() + 2 * m_radius);
        ideas.push_back({Idea::Kind::Combination, first, way.normalized(),
                         sight::combination * chanceOf(first, way.normalized(), tolerance, m_isInHand), ball, pocket});
    }
}

std::vector<Idea> ShotFinder::attacks() const
{
    std::vector<Idea> ideas;
    const bool isSnookered = !seesBallOn();
    // Where no ball is called, any that drops will do.
    const bool isAnyBall = m_turn.callable.empty() && m_layout.balls.size() <= sight::mostUncalled;
    for (const std::size_t ball : isAnyBall                 ? m_layout.ballsUp()
                                  : m_turn.callable.empty() ? m_ballsOn
                                                            : m_turn.callable) {
        for (std::size_t pocket = 0; pocket < m_table.pockets.size() && ball != m_turn.cueBall; ++pocket) {
            const bool isOn = contains(m_ballsOn, ball);
            if (isOn)
                addBanks(ball, pocket, ideas);
            const auto &line = clearLine(ball, pocket);
            if (!line)
                continue;
            addCombinations(ball, pocket, *line, ideas);
            // From the kitchen or the D, another place may serve where this one does not.
            const double fromArea = m_hand == Hand::None || line->send.x() < sight::backwards
                                        ? 0
                                        : sight::fromArea * chanceOf(ball, line->send, line->tolerance, true);
            if (isOn)
                ideas.push_back({Idea::Kind::Pot, ball, line->send,
                                 std::max(fromArea, chanceOf(ball, line->send, line->tolerance, m_isInHand)), ball,
                                 pocket});
            if (isOn && isSnookered) {
                const double range = (ghostFor(ball, line->send) - m_cue).norm();
                ideas.push_back({Idea::Kind::Jump, ball, line->send,
                                 sight::jumpPot * chanceFrom(m_cue, range, ball, line->send, line->tolerance), ball,
                                 pocket});
            }
        }
    }
    std::erase_if(ideas, [](const Idea &idea) { return !(idea.chance > sight::worthTrying); });
    std::ranges::stable_sort(ideas, std::greater(), &Idea::chance);
    return ideas;
}

std::vector<Idea> ShotFinder::contacts() const
{
    std::vector<Idea> ideas;
    const bool isSnookered = !seesBallOn();
    for (const std::size_t ball : m_ballsOn) {
        const Vec3 place = flat(m_layout.position(ball));
        const Vec3 straight = (place - m_cue).normalized();
        if (isSnookered)
            ideas.insert(ideas.end(), {{Idea::Kind::Jump, ball, straight, sight::jump},
                                       {Idea::Kind::Curve, ball, straight, sight::curve}});
        ideas.push_back({Idea::Kind::Contact, ball, straight,
                         isClear(m_cue, ghostFor(ball, straight), ball, ball) ? 1 : sight::hiddenContact});
        for (int side = 0; side < 4; ++side)
            ideas.push_back({Idea::Kind::Kick, ball, (mirrored(place, side) - m_cue).normalized(), sight::kick});
    }
    return ideas;
}

bool ShotFinder::seesBallOn() const
{
    return m_hand != Hand::None || std::ranges::any_of(m_ballsOn, [&](std::size_t ball) {
               const Vec3 place = flat(m_layout.position(ball));
               return isClear(m_cue, ghostFor(ball, (place - m_cue).normalized()), ball, ball);
           });
}

} // namespace baize::ai
