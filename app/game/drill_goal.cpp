#include "drill.h"
#include "sight.h"

namespace baize {
namespace {

/// A jaw is no cushion to bank off, so one this near the pocket does not count.
constexpr double jawsReach = 0.3; // s before the drop

bool wasBanked(const ShotRecord &shot, const Fact &pot)
{
    return std::ranges::any_of(shot.all(Fact::Kind::Cushion), [&](const Fact &cushion) {
        return cushion.ball == pot.ball && cushion.time < pot.time - std::min(jawsReach, pot.time / 4);
    });
}

std::optional<Statement> shortfallOnTheWay(const Goal &goal, const ShotRecord &shot)
{
    const auto hits = shot.cueHits();
    const auto cushions
        = static_cast<int>(std::ranges::count_if(shot.all(Fact::Kind::Cushion), [&](const Fact &cushion) {
              return cushion.ball == shot.cueBall && (hits.empty() || cushion.time < hits.front().time);
          }));
    if (cushions < goal.cushionsFirst)
        return Statement{.code = Code::CushionsFirst, .numbers = {goal.cushionsFirst, cushions}};
    if (goal.isDirect && cushions > 0)
        return Statement{Code::NotDirect};
    if (goal.jumps && *goal.jumps != shot.first(Fact::Kind::Jump, shot.cueBall).has_value())
        return Statement{*goal.jumps ? Code::DidNotJump : Code::MayNotJump};
    return std::nullopt;
}

std::optional<Statement> shortfallOfPot(const Goal &goal, const Layout &before, const ShotRecord &shot)
{
    if (!goal.pot)
        return std::nullopt;
    const std::vector<BallLabel> ball{before.labels[*goal.pot]};
    const auto pot = shot.first(Fact::Kind::Pot, *goal.pot);
    if (!pot)
        return Statement{.code = Code::NotPotted, .balls = ball};
    if (goal.pocket && pot->other != goal.pocket)
        return Statement{.code = Code::OtherPocket, .balls = ball};
    if (goal.isBank && !wasBanked(shot, *pot))
        return Statement{.code = Code::NotBanked, .balls = ball};
    return std::nullopt;
}

std::optional<Statement> shortfallAtRest(const Goal &goal, const ShotRecord &shot)
{
    const Layout &after = shot.after;
    const Vec3 &cue = after.position(shot.cueBall);
    if (const double gap = goal.zone ? goal.zone->gapTo(cue) : 0; gap > 0)
        return Statement{.code = Code::OutsideZone, .numbers = {10 * static_cast<int>(std::ceil(100 * gap))}};
    if (goal.hide && (!after.isUp(*goal.hide) || canHit(after, shot.cueBall, cue, *goal.hide, 0, after.ballsUp())))
        return Statement{.code = Code::NotHidden, .balls = {after.labels[*goal.hide]}};
    return std::nullopt;
}

} // namespace

std::optional<Statement> shortfallOf(const Goal &goal, const Layout &before, const ShotRecord &shot)
{
    if (auto early = shortfallOnTheWay(goal, shot))
        return early;
    if (auto unpotted = shortfallOfPot(goal, before, shot))
        return unpotted;
    return shortfallAtRest(goal, shot);
}

} // namespace baize
