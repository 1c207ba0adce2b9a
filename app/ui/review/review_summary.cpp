#include "review_summary.h"

#include "grade_colour.h"
#include "text/reviews.h"

#include <ranges>

namespace baize::ui {

QString swingOf(const coach::ShotReview &shot)
{
    const auto percent = [&](double first) { return qRound(100 * (shot.player == 0 ? first : 1 - first)); };
    return ReviewSummary::tr("Chance of winning: %1% before, %2% after")
        .arg(percent(shot.winning[0]))
        .arg(percent(shot.winning[1]));
}

ReviewSummary::ReviewSummary(const TableState &table, const MatchReview &review, Inspector &inspector,
                             DrillList &drills)
    : m_table(table)
    , m_review(review)
    , m_inspector(inspector)
    , m_drills(drills)
{
    connect(&review, &MatchReview::changed, this,
            [this] { setPlayer(static_cast<int>(ownSeatIn(m_table.setup()).value_or(0))); });
}

QStringList ReviewSummary::names() const
{
    return {toQt(m_table.setup().names[0]), toQt(m_table.setup().names[1])};
}

void ReviewSummary::setPlayer(int player)
{
    m_player = player == 1 ? 1 : 0;
    const auto technique = weakest();
    m_drill = technique ? m_drills.drillFor(*technique) : nullptr;
    emit changed();
}

std::optional<Technique> ReviewSummary::weakest() const
{
    return m_review.isReady() ? m_review.review()->weakestOf(m_player) : std::nullopt;
}

QString ReviewSummary::rating() const
{
    if (!m_review.isReady() || !m_review.review()->players.at(m_player).isTelling())
        return QStringLiteral("–");
    return QString::number(10 * std::max(0, qRound(m_review.review()->players.at(m_player).rating / 10)));
}

QString ReviewSummary::ratingNote() const
{
    if (!m_review.isReady())
        return {};
    const auto &[rating, spread, shots] = m_review.review()->players.at(m_player);
    if (!m_review.review()->players.at(m_player).isTelling())
        return tr("There were too few shots to tell. A longer match will give one.");
    const auto rungAt = [](std::size_t level) { return rungOf(static_cast<Level>(level)); };
    const std::size_t nearest
        = std::ranges::min(std::views::iota(0UL, levelNames.size()), {},
                           [&, own = rating](std::size_t level) { return std::abs(rungAt(level).rating - own); });
    return tr("Give or take %1. That is nearest to the computer's “%2”, on a scale from %3 for its weakest to %4 for "
              "its best.")
        .arg(10 * qRound(spread / 10))
        .arg(words(rungAt(nearest).title))
        .arg(rungOf(Level::Novice).rating)
        .arg(rungOf(Level::Champion).rating);
}

QVariantList ReviewSummary::tally() const
{
    QVariantList counts;
    for (int index = 0; index <= static_cast<int>(coach::ShotGrade::Fluke) && m_review.isReady(); ++index) {
        const auto grade = static_cast<coach::ShotGrade>(index);
        const auto count = std::ranges::count_if(m_review.review()->shots, [&](const coach::ShotReview &shot) {
            return shot.player == m_player && shot.grade == grade;
        });
        counts << QVariantMap{
            {"word", toQt(inWords(grade))}, {"colour", colourOf(grade)}, {"count", static_cast<int>(count)}};
    }
    return counts;
}

QVariantList ReviewSummary::keyShots() const
{
    QVariantList entries;
    if (!m_review.isReady())
        return entries;
    for (const coach::ShotReview *shot : m_review.review()->keyShotsOf(m_player)) {
        entries << QVariantMap{{"title", tr("Shot %1").arg(shot->number)},
                               {"word", toQt(inWords(shot->grade))},
                               {"colour", colourOf(shot->grade)},
                               {"detail", swingOf(*shot)},
                               {"step", static_cast<int>(shot->step)}};
    }
    return entries;
}

QString ReviewSummary::weakness() const
{
    const auto technique = weakest();
    return technique ? tr("%1: %2.").arg(toQt(inWords(*technique)), toQt(glossOf(*technique)))
                     : tr("Nothing stands out: no shot went wrong.");
}

void ReviewSummary::goToStart()
{
    if (!m_review.isReady())
        return;
    const auto &shots = m_review.review()->shots;
    if (const auto own = std::ranges::find(shots, m_player, &coach::ShotReview::player); !shots.empty())
        m_inspector.coachAt((own == shots.end() ? shots.front() : *own).step);
}

void ReviewSummary::startDrill()
{
    if (m_drill)
        m_drills.start(m_drill);
}

} // namespace baize::ui
