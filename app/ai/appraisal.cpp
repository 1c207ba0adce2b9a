#include "appraisal.h"

#include "rules/games/families/snooker_position.h"
#include "weights.h"

namespace baize::ai {

std::array<double, 2> ratingsSeenBy(const MatchSetup &setup, std::size_t player, const Skill &skill)
{
    std::array ratings{skill.rating, skill.rating};
    if (const auto known = knownRatingOf(setup, 1 - player))
        ratings.at(1 - player) = std::max(known->rating, skill.rating - weights::widestLead);
    return ratings;
}

Chances Appraiser::chancesIn(const Rack &rack)
{
    return rack.winner ? wonBy(*rack.winner) : prospectsIn(rack).chances();
}

std::size_t Appraiser::bestOption(const Verdict &verdict)
{
    if (verdict.options.size() == 1)
        return 0;
    const auto odds = [&](const Option &option) {
        return option.rack.recall(Memo::Misses) >= 2 ? -HUGE_VAL
                                                     : logOddsFor(chancesIn(option.rack), verdict.rack.turn);
    };
    return static_cast<std::size_t>(std::ranges::max_element(verdict.options, {}, odds) - verdict.options.begin());
}

const Rack &Appraiser::settled(const Verdict &verdict)
{
    return verdict.options.empty() || verdict.rack.winner ? verdict.rack : verdict.options[bestOption(verdict)].rack;
}

bool Appraiser::isHopeless(const Rack &rack)
{
    using namespace weights::conceding;
    if (!read(rack).needsSnookers(rack.turn))
        return false;
    const int snookers = snooker::snookersNeeded(rack, rack.turn);
    const double chance = chanceFor(chancesIn(rack), rack.turn);
    return chance == 0 || (snookers >= fewestSnookers && chance < hopeless) || snookers >= tooManySnookers;
}

} // namespace baize::ai
