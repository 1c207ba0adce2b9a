#include "lag.h"

#include "table/table_marks.h"

#include <climits>

namespace baize {
namespace {

/// From the ball to the head cushion's nose, in whole millimetres.
int gapOf(const Layout &layout, std::size_t ball)
{
    return static_cast<int>(std::lround(1000 * (layout.position(ball).x() - layout.balls[ball].params.radius)));
}

std::optional<Code> faultIn(const ShotRecord &shot)
{
    const auto reached = [&](Rail rail) {
        return std::ranges::count_if(shot.all(Fact::Kind::Cushion),
                                     [&](const Fact &fact) { return fact.ball == shot.cueBall && fact.other == rail; });
    };
    constexpr int inTheJaws = -3; // mm: a ball on the cushion already lies a little under its nose

    if (!shot.after.isUp(shot.cueBall))
        return Code::LagLeftTable;
    if (shot.first(Fact::Kind::LongString, shot.cueBall) || !shot.cueHits().empty())
        return Code::LagCrossed;
    if (reached(SideRail) > 0 || gapOf(shot.after, shot.cueBall) < inTheJaws)
        return Code::LagHitSide;
    if (reached(FootRail) != 1)
        return reached(FootRail) == 0 ? Code::LagTooShort : Code::LagTooLong;
    return std::nullopt;
}

} // namespace

Rack lagOn(Rack rack)
{
    constexpr double behindTheLine = 0.04; // m

    Layout &layout = rack.layout;
    const TableGeometry &table = layout.table.geometry();
    for (Ball &ball : layout.balls)
        ball.state.motion = Motion::OffTable;
    const double x = lineAcross(table, layout.preset->kind) - behindTheLine;
    layout.place(0, {x, table.width / 4, 0});
    layout.place(1, {x, 3 * table.width / 4, 0});
    rack.turn = rack.breaker;
    rack.hand = Hand::None;
    rack.isLag = true;
    return rack;
}

Turn lagTurn(const Rack &rack)
{
    return {rack.turn, {}, Statement{Code::OnLag}};
}

Verdict judgeLag(const Rack &rack, const ShotRecord &shot)
{
    // Only the striker's ball moves on, so a wild lag cannot spoil the other. A bad one is taken off.
    Verdict verdict{rack};
    Rack &next = verdict.rack;
    Layout &layout = next.layout;
    if (const auto fault = faultIn(shot)) {
        layout.balls[rack.turn].state.motion = Motion::OffTable;
        verdict.ruling = {{*fault, rack.turn}};
    } else {
        layout.place(rack.turn, shot.after.position(rack.turn));
        verdict.ruling = {{Code::Lagged, rack.turn, {}, {std::max(0, gapOf(layout, rack.turn))}}};
    }

    const auto scoreOf
        = [&](std::size_t ball) { return layout.isUp(ball) ? std::max(0, gapOf(layout, ball)) : INT_MAX; };
    if (rack.turn == rack.breaker) {
        next.turn = rack.opponent();
        verdict.ruling.push_back({Code::ToLag, next.turn});
    } else if (scoreOf(0) == scoreOf(1)) {
        next = lagOn(next);
        verdict.ruling.insert(verdict.ruling.end(), {{Code::LagAgain}, {Code::ToLag, next.turn}});
    } else {
        next.winner = scoreOf(0) < scoreOf(1) ? 0 : 1;
        verdict.ruling.push_back({Code::WinsLag, *next.winner});
    }
    return verdict;
}

} // namespace baize
