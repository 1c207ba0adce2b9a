#include "match_terms.h"

#include <QCoreApplication>

namespace baize::ui {
namespace {

struct MatchTerms {
    Q_DECLARE_TR_FUNCTIONS(MatchTerms)
};

} // namespace

QStringList houseRulesInWords(const MatchSetup &setup)
{
    const HouseRules &rules = setup.rules;
    QStringList parts;
    for (const std::size_t player : {0U, 1U}) {
        if (const int start = rules.headStart.at(player); start > 0)
            parts << MatchTerms::tr("%1 starts on %2").arg(toQt(setup.names.at(player)), QString::number(start));
    }
    if (rules.winnerBreaks)
        parts << MatchTerms::tr("Winner breaks");
    if (rules.shotClock > 0)
        parts << MatchTerms::tr("%1 s shot clock").arg(rules.shotClock);
    if (rules.racking != usualRacking)
        parts << (rules.racking == Racking::Worn ? MatchTerms::tr("Worn rack") : MatchTerms::tr("Template rack"));
    for (const HouseRule &rule : setup.game->info().houseRules) {
        if (rules.departures.contains(rule.key))
            parts << words(rule.departure);
    }
    return parts;
}

} // namespace baize::ui
