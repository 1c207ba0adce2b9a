#include "review.h"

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
    return topThree(std::move(own), [](const ShotReview *shot) { return std::abs(shot->swing()); });
}

std::optional<Technique> Review::weakestOf(std::size_t player) const
{
    std::map<Technique, double> losses;
    for (const ShotReview &shot : shots) {
        if (shot.player == player && shot.isError())
            losses[shot.technique] += shot.loss;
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

Exercise exerciseFrom(const MatchHistory &history, const ShotReview &shot)
{
    return {history.at(shot.step - 1)->standing.rack(), shot.goal, history.setup.game};
}

} // namespace baize::coach
