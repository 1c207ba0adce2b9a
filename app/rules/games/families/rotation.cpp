#include "rotation.h"

namespace baize {
namespace {

/// Lowest first.
std::vector<std::size_t> numberedBallsUp(const Rack &rack)
{
    auto balls = rack.layout.ballsUp([](const BallLabel &ball) { return ball.number > 0; });
    std::ranges::sort(balls, {}, [&](std::size_t ball) { return rack.layout.labels[ball].number; });
    return balls;
}

std::size_t lowestIn(const Rack &rack)
{
    const auto balls = numberedBallsUp(rack);
    return balls.empty() ? 0 : balls.front();
}

void penaliseFoul(Verdict &verdict, const Foul &foul)
{
    Rack &next = verdict.rack;
    const int fouls = next.recall(foulsOf(next.turn));
    next.turn = next.opponent();
    verdict.isFoul = true;
    verdict.event = foul.event;
    verdict.ruling = {foul.statedAs(Code::Foul)};
    if (fouls >= 3) {
        next.winner = next.turn;
        verdict.ruling.push_back({Code::WinsByThreeFouls, next.turn});
        return;
    }
    verdict.ruling.push_back({Code::BallInHand, next.turn});
    if (fouls == 2)
        verdict.ruling.push_back({Code::OnTwoFouls, next.opponent()});
}

} // namespace

std::vector<BallLabel> RotationGame::rackingOrder(std::uint64_t seed) const
{
    std::vector<BallLabel> order(info().balls.begin() + 1, info().balls.end());
    shuffle(std::span(order).subspan(1), seed);
    std::swap(order[4], *std::ranges::max_element(order, {}, &BallLabel::number));
    return order;
}

std::size_t RotationGame::highestIn(const Rack &rack)
{
    const auto &labels = rack.layout.labels;
    return static_cast<std::size_t>(std::ranges::max_element(labels, {}, &BallLabel::number) - labels.begin());
}

std::vector<std::vector<std::size_t>> RotationGame::clearances(const Rack &rack) const
{
    return {numberedBallsUp(rack)};
}

Turn RotationGame::turn(const Rack &rack) const
{
    const std::size_t lowest = lowestIn(rack);
    Turn turn{pool::cueBall, {lowest}};
    turn.target
        = Statement{.code = rack.isBreak ? Code::OnBreakAtBall : Code::OnBall, .balls = {rack.layout.labels[lowest]}};
    if (rack.recall(Memo::PushOut) != 0)
        turn.declaration = Declaration::PushOut;
    pool::noteFouls(rack, turn);
    return turn;
}

void RotationGame::offerTheShot(Verdict &verdict)
{
    const Rack handedBack = verdict.rack;
    verdict.rack.turn = handedBack.opponent();
    Rack taken = verdict.rack;
    taken.memory[Memo::PushOut] = 0;
    verdict.options
        = {{{Code::TakeShot}, taken, {{Code::TakesShot, taken.turn}}},
           {{Code::HandBack, handedBack.turn}, handedBack, {{Code::HandedBack}, {Code::ToPlay, handedBack.turn}}}};
}

Verdict RotationGame::judge(const Rack &rack, const Call &call, const ShotRecord &shot, int) const
{
    const bool isPushOut = call.declared && rack.recall(Memo::PushOut) != 0;
    auto foul = pool::standardFoul(rack, shot);
    if (!foul && !isPushOut)
        foul = pool::contactFoul(rack, shot, std::array{lowestIn(rack)}, Code::WrongBallNotThat);
    if (!foul && rack.isBreak && !pool::isOpenBreak(shot))
        foul = Foul{Code::ClosedBreak};

    Verdict verdict{afterShot(rack, shot)};
    Rack &next = verdict.rack;
    const std::size_t highest = highestIn(rack);
    const Memo fouls = foulsOf(rack.turn);
    next.memory[Memo::PushOut] = rack.isBreak && !foul ? 1 : 0;
    next.memory[fouls] = foul ? rack.recall(fouls) + 1 : 0;
    pool::spotOnFoot(next, highest);
    if (foul) {
        penaliseFoul(verdict, *foul);
        if (!next.winner)
            pool::giveBallInHand(next, Hand::Anywhere);
    } else if (isPushOut) {
        verdict.ruling = {{Code::PushesOut, rack.turn}};
        offerTheShot(verdict);
    } else {
        judgeFairShot(rack, call, shot, verdict);
    }

    if (next.winner)
        next.layout = shot.after;
    else if (!shot.after.isUp(highest)) // straight after what happened, and before what follows
        verdict.ruling.insert(verdict.ruling.begin() + 1,
                              {.code = Code::Spotted, .balls = {rack.layout.labels[highest]}});
    return verdict;
}

} // namespace baize
