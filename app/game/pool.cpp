#include "pool.h"

#include "ball_names.h"
#include "table_marks.h"

#include <fmt/format.h>

#include <set>

namespace baize::pool {

using enum Fact::Kind;

Rack rackUp(const TablePreset &table, std::span<const std::string> ids, std::span<const int> rows, const Vec3 &apex,
            std::uint64_t seed, std::size_t breaker)
{
    Rack rack{emptyLayout(table), seed, breaker, breaker};
    rack.layout.add("cue", Vec3::Zero());
    addRack(rack.layout, ids, rows, apex, seed);
    giveBallInHand(rack, Hand::Kitchen);
    return rack;
}

std::optional<Foul> lostBallFoul(const Rack &rack, const ShotRecord &shot)
{
    if (const auto scratch = shot.first(Pot, cueBall))
        return Foul{"the cue ball was potted", scratch->event};
    if (const auto ejected = shot.all(Ejection); !ejected.empty())
        return Foul{describe(rack.layout, ejected.front().ball) + " left the table", ejected.front().event};
    return std::nullopt;
}

std::optional<Foul> contactFoul(const Rack &rack, const ShotRecord &shot, std::span<const std::size_t> ballsOn,
                                std::string_view wanted)
{
    const auto hits = shot.firstHits();
    if (hits.empty())
        return Foul{"no ball was hit", std::nullopt};
    const auto hit = std::ranges::find_if(hits, [&](const Fact &fact) { return contains(ballsOn, fact.other); });
    if (hit == hits.end()) {
        return Foul{fmt::format("{} was hit first, not {}", describe(rack.layout, hits.front().other), wanted),
                    hits.front().event};
    }
    if (rack.isBreak)
        return std::nullopt;

    const bool isInKitchen = rack.layout.position(hit->other).x() < headSpot(rack.layout.table.geometry()).x();
    const auto crossing = shot.first(Crossing, cueBall);
    if (rack.hand == Hand::Kitchen && isInKitchen && !(crossing && crossing->time <= hit->time))
        return Foul{"from in hand, the cue ball must cross the head string before it hits a ball behind it",
                    hit->event};
    const auto isRail = [&](const Fact &fact) {
        return (fact.kind == Cushion || fact.kind == Pot || fact.kind == Ejection)
               && fact.time >= hit->time - sameInstant;
    };
    if (std::ranges::any_of(shot.facts, isRail))
        return std::nullopt;
    const bool leaned
        = std::ranges::any_of(shot.all(SameCushion), [&](const Fact &fact) { return fact.time >= hit->time; });
    return Foul{leaned ? "no ball reached a rail after the hit; the rail that a ball is frozen to does not count"
                       : "no ball reached a rail or a pocket after the hit",
                hit->event};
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
