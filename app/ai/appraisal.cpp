#include "appraisal.h"

#include "shot_finder.h"
#include "weights.h"

namespace baize::ai {
namespace {

struct Pots {
    double next = 0;   ///< the chance of the next
    double health = 1; ///< falls with each ball that has no way to a pocket
};

Pots potsAmong(const ShotFinder &finder, std::span<const std::size_t> balls)
{
    using namespace weights::promise;
    balls = balls.first(std::min(balls.size(), weights::sight::mostBalls));
    std::array<double, 2> best{};
    double health = 1;
    for (const std::size_t ball : balls) {
        const auto [now, atBest] = finder.prospectOf(ball);
        best = {std::max(best[0], now), std::max(best[1], std::min(best[0], now))};
        health *= std::lerp(blockedBall, 1.0, atBest);
    }
    if (balls.size() > ballsToClear)
        health = std::pow(health, static_cast<double>(ballsToClear) / static_cast<double>(balls.size()));
    return {std::lerp(best[0], balls.size() > 1 ? best[1] : best[0], secondChoice), health};
}

/// The balls to clear, and where every object ball is to the millimetre.
std::string keyOf(const Layout &layout, std::size_t cueBall, std::span<const std::size_t> clearance)
{
    std::vector<std::int16_t> numbers;
    for (const std::size_t ball : clearance)
        numbers.push_back(static_cast<std::int16_t>(ball));
    for (std::size_t ball = 0; ball < layout.balls.size(); ++ball) {
        for (int axis = 0; axis < 2 && ball != cueBall && layout.isUp(ball); ++axis)
            numbers.push_back(static_cast<std::int16_t>(1000 * layout.position(ball)[axis]));
    }
    return {reinterpret_cast<const char *>(numbers.data()), std::span(numbers).size_bytes()};
}

} // namespace

double leadOf(const MatchSetup &setup, const Rack &rack, std::size_t player)
{
    using namespace weights::position;
    // A game of points goes on past its race only for an equalising inning or a shoot-out.
    const bool isDeciding = setup.game->info().scoring == Scoring::Points && !rack.winner
                            && std::ranges::max(rack.points) >= setup.raceTo;
    return (isDeciding ? perDecidingPoint : perPoint) * (rack.points.at(player) - rack.points.at(1 - player));
}

/// The next pot and the rest of its clearance, in a game that has one.
std::optional<double> Appraiser::plannedPots(const Rack &rack, const Turn &turn, bool isOwn)
{
    const double weight = isOwn && !m_isForBreak ? 1 : weights::pattern::doubtedEase;
    std::optional<double> best;
    for (const std::vector<std::size_t> &clearance : m_setup.game->clearances(rack)) {
        const auto [known, isNew] = m_patterns.try_emplace(keyOf(rack.layout, turn.cueBall, clearance));
        if (isNew)
            known->second = patternOf(rack, turn, clearance, m_skill);
        best = std::max(best.value_or(0), chanceOfClearing(known->second, rack, turn, m_skill, weight));
    }
    return best;
}

/// From 0 to 1: how promising the table is for the player who is at it.
double Appraiser::promiseOf(const Rack &rack, bool isOwn)
{
    using namespace weights::promise;
    if (rack.layout.table.geometry().pockets.empty() || rack.isBreak)
        return unreadable;
    const Turn turn = m_setup.game->turn(rack);
    const ShotFinder finder(rack, turn, m_skill);
    auto pots = m_skill.plans ? plannedPots(rack, turn, isOwn) : std::nullopt;
    if (!pots) {
        const auto [next, health] = potsAmong(finder, turn.ballsOn);
        pots = next * std::lerp(unhealthy, 1.0, health);
    }
    if (m_setup.game->info().isContinuous)
        *pots *= std::lerp(noBreakBall, 1.0, breakBallOf(rack, turn, m_skill));
    const double comfort = m_skill.plans ? 1 - awkwardnessOf(rack, turn) : 1;
    const double promise = (finder.seesBallOn() ? notSnookered * comfort : 0) + (1 - notSnookered) * *pots;
    const bool followsBreakOff = m_isForBreak && m_setup.game->breakStyle(rack) == BreakStyle::Thin;
    return followsBreakOff ? std::lerp(promise, 1 - awkwardnessOf(rack, turn), breakOffLength) : promise;
}

double Appraiser::worthOf(const Rack &rack, std::size_t player)
{
    using namespace weights::position;
    const double lead = leadOf(m_setup, rack, player);
    if (rack.winner)
        return lead + (rack.winner == player ? won : lost);
    double promise = weights::promise::unread;
    if (m_skill.foresight > 0)
        promise = std::lerp(promise, promiseOf(rack, rack.turn == player), m_skill.foresight);
    // Whoever must break thin gives the first chance away.
    const bool isBurden = rack.isBreak && m_setup.game->breakStyle(rack) == BreakStyle::Thin;
    const double worth = atTable + (isBurden ? 0 : perPromise * promise + (rack.hand == Hand::None ? 0 : inHand));
    if (rack.turn != player)
        return lead + bothPlayers - worth;
    const bool mustClear = m_skill.plans && m_setup.game->info().scoring == Scoring::Racks;
    return lead + worth - (mustClear ? lostPosition * (1 - promise) : 0);
}

std::size_t Appraiser::bestOption(const Verdict &verdict)
{
    const auto worth = [&](const Option &option) { return worthOf(option.rack, verdict.rack.turn); };
    return static_cast<std::size_t>(std::ranges::max_element(verdict.options, {}, worth) - verdict.options.begin());
}

double Appraiser::worthOf(const Verdict &verdict, std::size_t player)
{
    const double penalty = verdict.isFoul ? weights::position::foul : 0;
    const bool isSettled = verdict.options.empty() || verdict.rack.winner;
    return worthOf(isSettled ? verdict.rack : verdict.options[bestOption(verdict)].rack, player) - penalty;
}

} // namespace baize::ai
