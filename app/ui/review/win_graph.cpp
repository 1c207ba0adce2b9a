#include "win_graph.h"

#include "grade_colour.h"
#include "text/reviews.h"

namespace baize::ui {

WinGraph::WinGraph(const MatchReview &review, const ReviewSummary &summary, Inspector &inspector)
    : m_review(review)
    , m_summary(summary)
    , m_inspector(inspector)
{
    connect(&summary, &ReviewSummary::changed, this, &WinGraph::follow); // which follows the review
    connect(&inspector, &Inspector::shotChanged, this, &WinGraph::follow);
}

void WinGraph::follow()
{
    const coach::ShotReview *shot
        = m_review.isReady() && m_inspector.isOpen() ? m_review.review()->shotAt(m_inspector.step()) : nullptr;
    m_rack = shot ? shot->rack - 1 : m_rack < racks().size() ? m_rack : 0;
    redraw();
}

void WinGraph::setRack(int rack)
{
    m_rack = rack;
    redraw();
    if (m_inspector.isOpen())
        goTo(0);
}

void WinGraph::redraw()
{
    m_shots.clear();
    if (m_review.isReady())
        std::ranges::copy_if(m_review.review()->shots, std::back_inserter(m_shots),
                             [&](const coach::ShotReview &shot) { return shot.rack == m_rack + 1; });

    const auto own = [&](double first) { return m_summary.player() == 0 ? first : 1 - first; };
    LinePlot plot{{own(m_shots.empty() ? 0.5 : m_shots.front().winning[0])}, {QColor()}, 0.5};
    for (const coach::ShotReview &shot : m_shots) {
        plot.values.push_back(own(shot.winning[1]));
        plot.dots.push_back(std::cmp_equal(shot.player, m_summary.player()) ? colourOf(shot.grade) : QColor());
    }
    m_drawing.set(plot.painting());
    m_plot = std::move(plot);
    m_pointed = -1;
    emit changed();
    emit markChanged();
}

void WinGraph::point(int shot)
{
    m_pointed = std::min(std::max(shot, 0), static_cast<int>(m_shots.size()) - 1);
    emit markChanged();
}

void WinGraph::stopPointing()
{
    m_pointed = -1;
    emit markChanged();
}

QString WinGraph::caption() const
{
    return shots().value(marked(), tr("The chance of winning, shot by shot. Click a dot to go to that shot."));
}

QStringList WinGraph::racks() const
{
    QStringList titles;
    const int count
        = m_review.isReady() && !m_review.review()->shots.empty() ? m_review.review()->shots.back().rack : 0;
    for (int rack = 1; rack <= count; ++rack)
        titles << tr("Rack %1").arg(rack);
    return titles;
}

QStringList WinGraph::shots() const
{
    QStringList captions;
    for (const coach::ShotReview &shot : m_shots)
        captions << tr("Shot %1, by %2: %3. %4")
                        .arg(QString::number(shot.number), m_summary.names().at(static_cast<int>(shot.player)),
                             toQt(inWords(shot.grade)), toQt(swingInWords(shot)));
    return captions;
}

int WinGraph::current() const
{
    const auto found = std::ranges::find(m_shots, m_inspector.step(), &coach::ShotReview::step);
    return m_inspector.isOpen() && found != m_shots.end() ? static_cast<int>(found - m_shots.begin()) : -1;
}

void WinGraph::goTo(int shot)
{
    if (shot >= 0 && shot < std::ssize(m_shots))
        m_inspector.coachAt(m_shots[static_cast<std::size_t>(shot)].step);
}

} // namespace baize::ui
