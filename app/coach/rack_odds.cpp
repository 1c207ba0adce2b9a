#include "rack_odds.h"

#include "position_map.h"
#include "tuning.h"

namespace baize::coach {
namespace {

double chanceFrom(double logOdds)
{
    return 1 / (1 + std::exp(-logOdds));
}

double logOddsAt(const tuning::Odds &odds, double rating)
{
    const double thousands = std::clamp<double>(rating, 0, rungOf(Level::Champion).rating) / 1000;
    return odds.base + thousands * (odds.perRating + thousands * odds.perSquare);
}

double usualChance(TableKind table, double rating)
{
    const double onTable = table == TableKind::Snooker ? tuning::onSnookerTable
                           : table == TableKind::Carom ? tuning::onCaromTable
                                                       : 0;
    return chanceFrom(logOddsAt(tuning::anyShot, rating) + onTable);
}

/// With no chances yet.
Race raceIn(const MatchSetup &setup, Rack rack)
{
    constexpr double longestRace = 60; // pots: a longer one is scaled down, to take no longer to work out
    constexpr int redAndBlack = 8;

    const Game &game = *setup.game;
    const auto points = std::array{rack.points.at(rack.turn), rack.points.at(rack.opponent())};
    std::array<double, 2> needed{1.0 * setup.raceTo - points[0], 1.0 * setup.raceTo - points[1]};
    bool isShared = false;
    if (game.info().scoring == Scoring::Frames) {
        double left = 0;
        for (const std::size_t ball : rack.layout.ballsUp())
            left += rack.layout.labels[ball].points == 1 ? redAndBlack : rack.layout.labels[ball].points;
        const double lead = points[0] - points[1];
        needed = {(left - lead) / 2 / tuning::pointsPerPot, (left + lead) / 2 / tuning::pointsPerPot};
    } else if (const auto own = game.clearances(rack); !own.empty()) {
        rack.turn = rack.opponent();
        const auto other = game.clearances(rack);
        isShared = own.size() == 1 && own == other;
        needed = {static_cast<double>(std::ranges::min(own, {}, std::ranges::size).size()),
                  static_cast<double>(std::ranges::max(other, {}, std::ranges::size).size())};
    }
    const double scale = longestRace / std::max({needed[0], needed[1], longestRace});
    const auto whole = [&](double pots) { return std::max(1, static_cast<int>(std::ceil(scale * pots))); };
    return {{whole(needed[0]), whole(needed[1])}, {}, isShared};
}

/// A few shots make two players seem further apart than they are, so each is drawn towards the other.
std::array<double, 2> likelyRatings(const std::array<RatingEstimate, 2> &players)
{
    const std::array doubts{players[0].spread * players[0].spread, players[1].spread * players[1].spread};
    const double pull
        = (players[1].rating - players[0].rating) / (tuning::usualLead * tuning::usualLead + doubts[0] + doubts[1]);
    return {players[0].rating + pull * doubts[0], players[1].rating - pull * doubts[1]};
}

double firstPlayersChance(const MatchSetup &setup, const Rack &rack, const std::array<double, 2> &ratings)
{
    constexpr double surest = 1e-4;

    if (rack.winner)
        return rack.winner == 0 ? 1 : 0;
    Race race = raceIn(setup, rack);
    race.chances = {usualChance(setup.table->kind, ratings.at(rack.turn)),
                    usualChance(setup.table->kind, ratings.at(rack.opponent()))};
    const double raw
        = std::clamp(chanceIn(race, scoringChance(setup, rack, ratings.at(rack.turn))), surest, 1 - surest);
    const double chance = chanceFrom(tuning::trustInRace * std::log(raw / (1 - raw)));
    return rack.turn == 0 ? chance : 1 - chance;
}

} // namespace

double chanceIn(const Race &race, double firstShot)
{
    const auto [own, other] = race.chances;
    const int both = race.isShared ? 1 : 0;
    // The chance of winning, by the pots that each still needs: when it is one's own turn, and when the other's.
    Eigen::MatrixXd atTable = Eigen::MatrixXd::Zero(race.needed[0] + 1, race.needed[1] + 1);
    Eigen::MatrixXd waiting = atTable;
    atTable.row(0).setOnes();
    for (int mine = 1; mine <= race.needed[0]; ++mine) {
        for (int theirs = 1; theirs <= race.needed[1]; ++theirs) {
            const double ifTheyPot = waiting(mine - both, theirs - 1);
            atTable(mine, theirs) = (own * atTable(mine - 1, theirs - both) + (1 - own) * other * ifTheyPot)
                                    / (1 - (1 - own) * (1 - other));
            waiting(mine, theirs) = std::lerp(atTable(mine, theirs), ifTheyPot, other);
        }
    }
    return std::lerp(waiting(race.needed[0], race.needed[1]), atTable(race.needed[0] - 1, race.needed[1] - both),
                     firstShot);
}

double scoringChance(const MatchSetup &setup, const Rack &rack, double rating)
{
    const TableKind table = rack.layout.preset->kind;
    if (table == TableKind::Carom)
        return usualChance(table, rating);
    if (rack.isBreak)
        return setup.game->isHardBreak(rack) ? tuning::breakKeepsTable : 0;
    return chanceFrom(logOddsAt(tuning::thisShot, rating) + tuning::perRootOfEase * std::sqrt(easeOf(setup, rack))
                      + (table == TableKind::Snooker ? tuning::onSnookerTableNow : 0));
}

double winningChance(const MatchSetup &setup, const Verdict &verdict, const std::array<RatingEstimate, 2> &players)
{
    const auto ratings = likelyRatings(players);
    if (verdict.rack.winner || verdict.options.empty())
        return firstPlayersChance(setup, verdict.rack, ratings);
    std::vector<double> chances;
    for (const Option &option : verdict.options)
        chances.push_back(firstPlayersChance(setup, option.rack, ratings));
    return verdict.rack.turn == 0 ? std::ranges::max(chances) : std::ranges::min(chances);
}

} // namespace baize::coach
