#include "review.h"

#include "tuning.h"

namespace baize::coach {
namespace {

using Shots = std::vector<const ShotReview *>;

/// The three with the most of something, in order of play.
template <class Measure> Shots topThree(Shots shots, const Measure &measure)
{
    std::ranges::stable_sort(shots, std::greater(), measure);
    shots.resize(std::min<std::size_t>(shots.size(), 3));
    std::ranges::sort(shots);
    return shots;
}

} // namespace

const ShotReview *Review::shotAt(std::size_t step) const
{
    const auto found = std::ranges::lower_bound(shots, step, {}, &ShotReview::step);
    return found != shots.end() && found->step == step ? &*found : nullptr;
}

Shots Review::keyShotsOf(std::size_t player) const
{
    Shots own;
    for (const ShotReview &shot : shots) {
        if (shot.player == player)
            own.push_back(&shot);
    }
    // In a lost cause no shot moves the graph, and the worst errors should then come first.
    constexpr double perLoss = 0.1;
    return topThree(std::move(own),
                    [](const ShotReview *shot) { return std::abs(shot->swing()) + perLoss * shot->loss; });
}

std::optional<Technique> Review::weakestOf(std::size_t player) const
{
    std::map<Technique, double> losses;
    for (const ShotReview &shot : shots) {
        const bool isExplained = shot.fault == Fault::Choice || shot.cause != Cause::None || !shot.hasFailed;
        if (shot.player == player && shot.fault != Fault::None && isExplained)
            losses[shot.technique] += std::max(shot.loss, tuning::verdict::gradeLosses[1]);
    }
    const auto worst = std::ranges::max_element(losses, {}, [](const auto &entry) { return entry.second; });
    return worst == losses.end() ? std::nullopt : std::optional(worst->first);
}

Shots Review::errorsOf(std::size_t player) const
{
    std::map<int, Shots> byRack;
    for (const ShotReview &shot : shots) {
        if (shot.player == player && shot.isError() && shot.tried != Tried::Break)
            byRack[shot.rack].push_back(&shot);
    }
    Shots errors;
    for (const auto &[rack, some] : byRack)
        std::ranges::copy(topThree(some, &ShotReview::loss), std::back_inserter(errors));
    return errors;
}

bool Review::fits(const MatchHistory &history) const
{
    const std::size_t balls = history.standing().rack().layout.balls.size();
    return std::ranges::is_sorted(shots, {}, &ShotReview::step)
           && std::ranges::all_of(shots, [&](const ShotReview &shot) {
                  const auto &better = shot.better;
                  return shot.step <= history.cursor()
                         && (!better
                             || std::max({better->plan.strike.ball, better->idea.ball, better->idea.potted}) < balls);
              });
}

Exercise exerciseFrom(const MatchHistory &history, const ShotReview &shot)
{
    Exercise exercise{history.at(shot.step - 1)->standing.rack(), shot.goal, history.setup.game};
    if (shot.better) {
        exercise.rack.layout.place(shot.better->plan.strike.ball, shot.better->plan.place);
        exercise.stroke = shot.better->plan.strike.stroke;
    }
    return exercise;
}

} // namespace baize::coach
