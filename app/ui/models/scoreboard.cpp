#include "scoreboard.h"

namespace baize::ui {

Scoreboard::Scoreboard(const Director &director)
    : m_director(director)
{
    connect(&director, &Director::tableChanged, this, &Scoreboard::changed);
}

QString Scoreboard::title() const
{
    return setup().game ? toQt(setup().game->info().title) : tr("Practice");
}

QString Scoreboard::subtitle() const
{
    if (!setup().game)
        return tr("%1 table").arg(toQt(rack().layout.preset->title));
    const QString race = tr("Race to %1").arg(setup().players.raceTo);
    if (setup().game->info().unit != "frame" || setup().players.raceTo == 1)
        return race;
    return tr("Frames %1–%2 · %3").arg(standing().wins[0]).arg(standing().wins[1]).arg(race);
}

QStringList Scoreboard::scores() const
{
    const auto &scores = countsPoints() ? rack().points : standing().wins;
    return {QString::number(scores[0]), QString::number(scores[1])};
}

QStringList Scoreboard::notes() const
{
    const auto notes = rack().winner ? Turn().notes : m_director.session().turnIn(rack()).notes;
    return {toQt(notes[0]), toQt(notes[1])};
}

QString Scoreboard::ballOn() const
{
    return rack().winner ? QString() : toQt(m_director.session().turnIn(rack()).aim);
}

QString Scoreboard::question() const
{
    const QString name = names().at(turn());
    if (!rack().winner)
        return tr("%1, your choice").arg(name);
    return standing().isOver() ? tr("%1 wins the match").arg(name)
                               : tr("%1 wins the %2").arg(name, toQt(setup().game->info().unit));
}

QStringList Scoreboard::options() const
{
    QStringList texts;
    for (const Option &option : standing().verdict.options)
        texts << toQt(option.text);
    return texts;
}

QString Scoreboard::hand() const
{
    switch (rack().hand) {
    case Hand::Anywhere:
        return tr("anywhere");
    case Hand::Kitchen:
        return tr("behind the line");
    case Hand::D:
        return tr("in the D");
    default:
        return {};
    }
}

} // namespace baize::ui
