#include "lone_hit.h"

#include <baize/physics/processor.h>
#include <baize/physics/stroke_preview.h>

namespace baize {
namespace {

using Recent = std::array<std::optional<LoneHit>, StrokePreview::mostStrokes>;

thread_local Recent recentHits;

/// All that the steps of a lone hit read and change.
template <class Number> struct Stepping {
    /// Returns whether the hit goes on.
    auto advance()
    {
        ball.height += step * tilt.riseOf(ball.velocity);
        const auto isCued = cueing.advance(ball, tilt, step);
        const auto isBouncing = ball.pressSlate(tilt);
        time += step;
        return (isCued || isBouncing) && time < limit;
    }

    TiltOf<Number> tilt;
    CueingOf<Number> cueing;
    BodyOf<Number> ball;
    Number step;
    Number limit;
    Number time;
};

Stepping<double> steppingOf(const LoneHit &hit)
{
    return {hit.opening.tilt, hit.opening.cueing, hit.ball, hit.opening.step, hit.opening.limit, 0};
}

/// Calls `visit(lanes, number)` with each number of the cue and the ball that the steps change.
void pairChanging(auto &all, auto &cueing, auto &ball, const auto &visit)
{
    const auto vector = [&](auto &lanes, auto &one) {
        visit(lanes.xy.first, one.xy.x());
        visit(lanes.xy.second, one.xy.y());
        visit(lanes.z, one.z);
    };
    vector(all.cueing.end.toBall, cueing.end.toBall);
    vector(all.cueing.end.velocity, cueing.end.velocity);
    vector(all.ball.velocity, ball.velocity);
    vector(all.ball.rim, ball.rim);
    visit(all.ball.height, ball.height);
    visit(all.cueing.steps, cueing.steps);
    visit(all.cueing.push, cueing.push);
    visit(all.cueing.slippingPush, cueing.slippingPush);
    visit(all.cueing.clothPush, cueing.clothPush);
}

/// Four hits, of which some may be the same one.
class HitLanes {
public:
    explicit HitLanes(std::span<LoneHit *const, laneCount> hits)
        : m_hits(hits)
        , m_all(gathered(hits))
    {
        for (int lane = 0; const LoneHit *hit : hits) {
            pairChanging(m_all, hit->opening.cueing, hit->ball, [&](Lanes &lanes, double one) { lanes[lane] = one; });
            ++lane;
        }
    }

    [[nodiscard]] bool goesOn() const { return isAny(m_goesOn); }

    /// A hit that has ended is stepped along with the rest, but its result has been taken by then.
    void advance()
    {
        const LaneMask hasEnded = m_goesOn && !m_all.advance();
        if (!isAny(hasEnded))
            return;
        for (int lane = 0; LoneHit * hit : m_hits) {
            if (hasEnded[lane] != 0)
                pairChanging(m_all, hit->opening.cueing, hit->ball,
                             [&](const Lanes &lanes, double &one) { one = lanes[lane]; });
            ++lane;
        }
        m_goesOn = m_goesOn && !hasEnded;
    }

private:
    /// With only the numbers that stay the same.
    static Stepping<Lanes> gathered(std::span<LoneHit *const, laneCount> hits)
    {
        const auto each = [&](const auto &numberOf) {
            return Lanes{numberOf(*hits[0]), numberOf(*hits[1]), numberOf(*hits[2]), numberOf(*hits[3])};
        };
        const auto spring = [&](const auto &springOf) {
            const auto part = [&](double Spring::*member) {
                return each([&](const LoneHit &hit) { return springOf(hit).*member; });
            };
            return SpringOf<Lanes>{part(&Spring::stiffness), part(&Spring::mass), part(&Spring::opening),
                                   part(&Spring::friction)};
        };
        const auto opening
            = [&](double Opening::*member) { return each([&](const LoneHit &hit) { return hit.opening.*member; }); };
        const auto tilt
            = [&](double Tilt::*member) { return each([&](const LoneHit &hit) { return hit.opening.tilt.*member; }); };
        const auto cueing = [&](double Cueing::*member) {
            return each([&](const LoneHit &hit) { return hit.opening.cueing.*member; });
        };
        const auto end = [&](double CueEnd::*member) {
            return each([&](const LoneHit &hit) { return hit.opening.cueing.end.*member; });
        };
        const SplitOf<Lanes> none{};
        return {TiltOf<Lanes>{tilt(&Tilt::cosine), tilt(&Tilt::sine)},
                CueingOf<Lanes>{CueEndOf<Lanes>{none, none, end(&CueEnd::alongMobility), end(&CueEnd::acrossMobility)},
                                spring([](const LoneHit &hit) { return hit.opening.cueing.tip; }),
                                cueing(&Cueing::reach), cueing(&Cueing::lowest), cueing(&Cueing::mobility)},
                BodyOf<Lanes>{none, none, each([](const LoneHit &hit) { return hit.ball.mobility; }), Lanes(),
                              spring([](const LoneHit &hit) { return hit.ball.slate; })},
                opening(&Opening::step),
                opening(&Opening::limit),
                Lanes()};
    }

    std::span<LoneHit *const, laneCount> m_hits;
    Stepping<Lanes> m_all;
    LaneMask m_goesOn = Lanes() == 0;
};

LoneHit *findIn(Recent &recent, const HitTerms &terms)
{
    for (std::optional<LoneHit> &hit : recent) {
        if (hit && hit->terms == terms)
            return &*hit;
    }
    return nullptr;
}

} // namespace

const LoneHit &followLoneHit(const HitTerms &terms)
{
    Recent &recent = recentHits;
    if (const LoneHit *known = findIn(recent, terms))
        return *known;
    // Into the last place, so that the hits of a preview that are still to be played mostly stay.
    LoneHit &hit = recent.back().emplace(terms);
    quickly([&hit] {
        Stepping<double> alone = steppingOf(hit);
        while (alone.advance()) {}
        hit.opening.cueing = alone.cueing;
        hit.ball = alone.ball;
    });
    return hit;
}

void followLoneHits(std::span<const HitTerms> all)
{
    // Lanes gain nothing without AVX2, nor on a sweep of aims, which is one hit.
    if (!usesAvx2 || all.empty() || std::ranges::count(all, all.front()) == std::ssize(all))
        return;
    std::array<LoneHit *, StrokePreview::mostStrokes> hits{};
    for (std::size_t index = 0; index < hits.size(); ++index)
        hits.at(index) = index < all.size() ? &recentHits.at(index).emplace(all[index]) : hits.front();
    quickly([&hits] {
        HitLanes first{std::span(hits).first<laneCount>()};
        HitLanes second{std::span(hits).last<laneCount>()};
        while (first.goesOn() || second.goesOn()) {
            first.advance();
            second.advance();
        }
    });
}

} // namespace baize
