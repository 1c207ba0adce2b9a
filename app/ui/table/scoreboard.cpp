#include "scoreboard.h"

#include "text/rulings.h"

namespace baize::ui {

Scoreboard::Scoreboard(const TableState &table)
    : m_table(table)
{
    connect(&table, &TableState::changed, this, &Scoreboard::follow);
    connect(&table, &TableState::arrived, this, [this] {
        follow();
        emit ruled();
    });
    follow();
}

void Scoreboard::follow()
{
    const Verdict &verdict = standing().verdict;
    Ruling ruling = verdict.ruling;
    m_isFoul = verdict.isFoul;
    if (const std::size_t step = m_table.shownStep(); step > 0 && !m_table.history().at(step)->shot) {
        const StepPtr before = m_table.history().at(step - 1);
        const Verdict &cause = before->standing.verdict;
        const auto isTaken = [&](const Option &option) {
            return std::ranges::equal(option.ruling, verdict.ruling, {}, &Statement::code, &Statement::code);
        };
        if (!cause.rack.winner && std::ranges::any_of(cause.options, isTaken)) {
            ruling.insert(ruling.begin(), cause.ruling.begin(), cause.ruling.end());
            m_isFoul = cause.isFoul;
        }
    }
    m_ruling = toQt(inWords(ruling, setup().names));
    emit changed();
}

QString Scoreboard::subtitle() const
{
    if (m_table.isPractice())
        return tr("%1 table").arg(dataWords(rack().layout.preset->title));
    if (scoring() != Scoring::Frames || setup().raceTo == 1)
        return tr("Race to %1").arg(setup().raceTo);
    return tr("Frames %1–%2 · Race to %3").arg(standing().wins[0]).arg(standing().wins[1]).arg(setup().raceTo);
}

QStringList Scoreboard::scores() const
{
    const auto &scores = standing().scores(scoring());
    return {QString::number(scores[0]), QString::number(scores[1])};
}

Turn Scoreboard::comingTurn() const
{
    return rack().winner ? Turn() : setup().game->turn(rack());
}

QStringList Scoreboard::notes() const
{
    QStringList texts;
    for (const Turn turn = comingTurn(); const auto &note : turn.notes)
        texts << (note ? toQt(inWords(*note, setup().names)) : QString());
    return texts;
}

QString Scoreboard::ballOn() const
{
    return toQt(targetInWords(comingTurn()));
}

QString Scoreboard::question() const
{
    const QString name = names().at(turn());
    if (!rack().winner)
        return tr("%1, your choice").arg(name);
    if (standing().isOver())
        return tr("%1 wins the match").arg(name);
    return (scoring() == Scoring::Frames ? tr("%1 wins the frame") : tr("%1 wins the rack")).arg(name);
}

QStringList Scoreboard::options() const
{
    QStringList texts;
    for (const Option &option : standing().verdict.options)
        texts << toQt(inWords(option.choice, setup().names));
    return texts;
}

QString Scoreboard::hand() const
{
    switch (rack().hand) {
    case Hand::Anywhere:
        return tr("Ball in hand anywhere: drag the cue ball, or use the arrow keys and Enter.");
    case Hand::Kitchen:
        return tr("Ball in hand behind the line: drag the cue ball, or use the arrow keys and Enter.");
    case Hand::D:
        return tr("Ball in hand in the D: drag the cue ball, or use the arrow keys and Enter.");
    case Hand::Side:
        return tr("Start from either side: drag the white across, or use the arrow keys and Enter.");
    default:
        return {};
    }
}

} // namespace baize::ui
