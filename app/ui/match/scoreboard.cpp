#include "scoreboard.h"

#include "text/balls.h"
#include "text/rulings.h"
#include "text/tables.h"
#include "ui/meshes/look.h"

namespace baize::ui {

Scoreboard::Scoreboard(const TableState &table, const Preferences &preferences)
    : m_table(table)
    , m_preferences(preferences)
{
    connect(&preferences, &Preferences::changed, this, &Scoreboard::changed);
    connect(&table, &TableState::changed, this, &Scoreboard::follow);
    connect(&table, &TableState::arrived, this, [this] {
        follow();
        emit ruled();
    });
    follow();
}

void Scoreboard::lookBack(std::optional<std::size_t> step)
{
    m_past = {m_table.history().at(m_table.history().cursor()), step ? m_table.history().at(*step) : nullptr};
    emit changed();
}

const Standing &Scoreboard::standing() const
{
    return m_past.step && m_past.from.get() == &m_table.history().step() ? m_past.step->standing : m_table.standing();
}

void Scoreboard::follow()
{
    const Verdict &verdict = m_table.standing().verdict;
    Ruling ruling = verdict.ruling;
    if (const auto &drill = m_table.rack().drill; drill && m_table.standing().awaitsShot() && ruling.empty())
        ruling = {Statement::verbatim(translatedData(drill->note))};
    m_isFoul = verdict.isFoul;
    const std::size_t step = m_table.shownStep();
    if (const auto action = m_table.history().at(step)->action;
        step > 0 && action && action->kind == ActionRecord::Kind::Choose) {
        const StepPtr before = m_table.history().at(step - 1);
        if (const Standing &cause = before->standing; !cause.rack().winner && !cause.awaitsNextTry()) {
            ruling.insert(ruling.begin(), cause.verdict.ruling.begin(), cause.verdict.ruling.end());
            m_isFoul = cause.verdict.isFoul;
        }
    }
    m_isOutOfTime = foulIn(ruling) == Code::OutOfTime;
    m_ruling = toQt(inWords(ruling, setup().names));
    emit changed();
}

QString Scoreboard::title() const
{
    return rack().drill ? dataWords(rack().drill->name) : words(setup().game->info().title);
}

QString Scoreboard::subtitle() const
{
    if (!hasPlayers())
        return toQt(tableInWords(rack().layout));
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
    return rack().winner ? Turn() : turnIn(setup(), rack());
}

QString Scoreboard::joined(std::span<const Statement> statements) const
{
    QStringList texts;
    for (const Statement &statement : statements)
        texts << toQt(inWords(statement, setup().names));
    return texts.join(QStringLiteral(" · "));
}

QStringList Scoreboard::notes() const
{
    const Turn turn = comingTurn();
    return {joined(turn.notes[0]), joined(turn.notes[1])};
}

QString Scoreboard::summary() const
{
    return joined(comingTurn().summary);
}

std::vector<BallLabel> Scoreboard::rowOfBalls() const
{
    if (!hasPlayers() || rack().isLag || setup().table->kind == TableKind::Carom)
        return {};
    const BallSet set = setup().game->info().balls;
    return {set.begin() + 1, set.end()};
}

bool Scoreboard::isUp(const BallLabel &ball) const
{
    const auto index = rack().layout.find(ball.id);
    return index && rack().layout.isUp(*index);
}

QVariantList Scoreboard::balls() const
{
    const std::vector<BallLabel> row = rowOfBalls();
    QVariantList entries;
    for (const BallLabel &ball : row) {
        // Balls that are alike go down from the end of their run, whichever were potted.
        const bool isAlike = ball.kind == BallKind::Red || ball.kind == BallKind::GroupYellow;
        const auto alikeUp
            = std::ranges::count_if(row, [&](const BallLabel &each) { return each.kind == ball.kind && isUp(each); });
        const bool isCounted = ball.points == 1;
        const BallLook look = lookOf(ball, m_preferences.settings().balls);
        const auto number = isCounted ? alikeUp : look.number;
        if (!isCounted || ball.number == 1) {
            entries << QVariantMap{{"colour", QColor(look.colour)},
                                   {"isStriped", look.pattern == BallLook::Striped},
                                   {"text", number > 0 ? QString::number(number) : QString()},
                                   {"isUp", isAlike ? ball.number <= alikeUp : isUp(ball)}};
        }
    }
    return entries;
}

QString Scoreboard::ballsInWords() const
{
    std::vector<BallLabel> row = rowOfBalls();
    std::erase_if(row, [&](const BallLabel &ball) { return !isUp(ball); });
    return tr("On the table: %1").arg(toQt(inWords(row)));
}

QString Scoreboard::ballOn() const
{
    return toQt(targetInWords(comingTurn()));
}

QString Scoreboard::question() const
{
    if (!hasPlayers())
        return {};
    const QString name = names().at(turn());
    if (!rack().winner)
        return tr("%1, your choice").arg(name);
    if (standing().isOver())
        return tr("%1 wins the match").arg(name);
    return (scoring() == Scoring::Frames ? tr("%1 wins the frame") : tr("%1 wins the rack")).arg(name);
}

QStringList Scoreboard::options() const
{
    if (standing().awaitsNextTry())
        return {};
    QStringList texts;
    for (const Option &option : standing().verdict.options)
        texts << toQt(inWords(option.choice, setup().names));
    return texts;
}

QString Scoreboard::nextTry() const
{
    return standing().awaitsNextTry() ? toQt(inWords(standing().verdict.options.front().choice, setup().names))
                                      : QString();
}

QString Scoreboard::hand() const
{
    switch (rack().hand) {
    case Hand::Anywhere:
        return tr("Ball in hand anywhere: drag the cue ball, or use the arrow keys and Enter.");
    case Hand::Kitchen:
    case Hand::Baulk:
        return tr("Ball in hand behind the line: drag the cue ball, or use the arrow keys and Enter.");
    case Hand::D:
        return tr("Ball in hand in the D: drag the cue ball, or use the arrow keys and Enter.");
    case Hand::Side:
        return tr("Start from either side: drag your ball across, or use the arrow keys and Enter.");
    default:
        return {};
    }
}

} // namespace baize::ui
