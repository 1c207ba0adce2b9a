#include "pool.h"

#include "table_marks.h"

#include <set>

namespace baize::pool {

using enum Fact::Kind;

Rack rackUp(const TablePreset &table, BallSet order, std::span<const int> rows, const Vec3 &apex, std::uint64_t seed,
            std::size_t breaker)
{
    Rack rack{emptyLayout(table), seed, breaker, breaker};
    rack.layout.add(poolBalls(0).front(), Vec3::Zero());
    addRack(rack.layout, order, rows, apex, seed);
    giveBallInHand(rack, Hand::Kitchen);
    return rack;
}

std::optional<Foul> standardFoul(const Rack &rack, const ShotRecord &shot)
{
    if (const auto again = shot.first(DoubleHit, cueBall))
        return Foul{Code::DoubleHit, {}, again->event};
    if (const auto scratch = shot.first(Pot, cueBall))
        return Foul{Code::Scratch, {}, scratch->event};
    if (const auto ejected = shot.all(Ejection); !ejected.empty())
        return Foul{Code::OffTable, {rack.layout.labels[ejected.front().ball]}, ejected.front().event};
    return std::nullopt;
}

std::optional<Foul> contactFoul(const Rack &rack, const ShotRecord &shot, std::span<const std::size_t> ballsOn,
                                Code wrongBall)
{
    const auto hits = shot.firstHits();
    if (hits.empty())
        return Foul{Code::NoContact};
    const auto hit = std::ranges::find_if(hits, [&](const Fact &fact) { return contains(ballsOn, fact.other); });
    if (hit == hits.end())
        return Foul{wrongBall, rack.layout.labelsOf(std::array{hits.front().other, ballsOn.front()}),
                    hits.front().event};
    if (rack.isBreak)
        return std::nullopt;

    const bool isInKitchen = rack.layout.position(hit->other).x() < headSpot(rack.layout.table.geometry()).x();
    const auto crossing = shot.first(Crossing, cueBall);
    if (rack.hand == Hand::Kitchen && isInKitchen && !(crossing && crossing->time <= hit->time))
        return Foul{Code::FromKitchen, {}, hit->event};
    const auto isRail = [&](const Fact &fact) {
        return (fact.kind == Cushion || fact.kind == Pot || fact.kind == Ejection)
               && fact.time >= hit->time - sameInstant;
    };
    if (std::ranges::any_of(shot.facts, isRail))
        return std::nullopt;
    const bool leaned
        = std::ranges::any_of(shot.all(SameCushion), [&](const Fact &fact) { return fact.time >= hit->time; });
    return Foul{leaned ? Code::NoRailButFrozenOne : Code::NoRail, {}, hit->event};
}

bool isOpenBreak(const ShotRecord &shot)
{
    std::set<std::size_t> atRails;
    for (const Fact::Kind kind : {Cushion, Ejection})
        std::ranges::copy(shot.objectBalls(kind), std::inserter(atRails, atRails.end()));
    return !shot.objectBalls(Pot).empty() || atRails.size() >= 4;
}

void spotOnFoot(Rack &rack, std::size_t ball)
{
    if (!rack.layout.isUp(ball))
        spot(rack.layout, ball, footSpot(rack.layout.table.geometry()));
}

void giveBallInHand(Rack &rack, Hand area)
{
    rack.hand = area;
    takeInHand(rack.layout, cueBall, area);
}

} // namespace baize::pool
