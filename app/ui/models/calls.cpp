#include "calls.h"

#include "game/angles.h"

#include <QVector3D>

namespace baize::ui {

Calls::Calls(const Aim &aim)
    : m_aim(aim)
{
    connect(&aim, &Aim::changed, this, &Calls::update);
}

QString Calls::ball() const
{
    return m_call.ball ? toQt(describe(m_layout, *m_call.ball)) : QString();
}

QString Calls::pocketName() const
{
    return m_call.pocket ? toQt(m_layout.table.geometry().pockets[*m_call.pocket].id).replace('-', ' ') : QString();
}

QVariantList Calls::pockets() const
{
    QVariantList places;
    for (const Circle &pocket : m_turn.callsPocket ? m_layout.table.geometry().pockets : std::vector<Circle>())
        places << QVector3D(static_cast<float>(pocket.center.x()), static_cast<float>(pocket.center.y()), 0.02F);
    return places;
}

void Calls::setTable(const Layout &layout, const Turn &turn)
{
    m_layout = layout;
    m_turn = turn;
    update();
    emit turnChanged();
}

void Calls::reset(const Call &chosen)
{
    update();
    m_chosen = chosen;
    update();
}

void Calls::update()
{
    const Call obvious = callFromAim(m_layout, m_turn, m_aim.direction() * degree);
    if (std::exchange(m_obviousBall, obvious.ball) != obvious.ball)
        m_chosen = {.declared = m_chosen.declared};
    m_call = {m_chosen.ball ? m_chosen.ball : obvious.ball, m_chosen.pocket ? m_chosen.pocket : obvious.pocket};
    if (m_chosen.declared && !m_turn.declaration.empty())
        m_call = {.declared = true};
    emit changed();
}

void Calls::choosePocket(int pocket)
{
    m_chosen = {m_chosen.ball, static_cast<std::size_t>(pocket), false};
    update();
}

void Calls::nextPocket()
{
    if (m_turn.callsPocket)
        choosePocket((pocket() + 1) % static_cast<int>(m_layout.table.geometry().pockets.size()));
    else
        emit refused(tr("This shot needs no pocket called."));
}

void Calls::nextBall()
{
    const auto &callable = m_turn.callable;
    if (callable.empty()) {
        emit refused(tr("This shot needs no ball called."));
        return;
    }
    const auto current = static_cast<std::size_t>(std::ranges::find(callable, m_call.ball) - callable.begin());
    m_chosen = {callable[(current + 1) % callable.size()], m_chosen.pocket, false};
    update();
}

void Calls::toggleDeclaration()
{
    if (m_turn.declaration.empty())
        emit refused(tr("There is no safety or push-out to declare on this shot."));
    m_chosen.declared = !m_chosen.declared && !m_turn.declaration.empty();
    update();
}

} // namespace baize::ui
