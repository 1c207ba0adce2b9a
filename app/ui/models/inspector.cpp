#include "inspector.h"

#include "game/overlaps.h"

namespace baize::ui {

Inspector::Inspector(Director &director)
    : m_director(director)
    , m_playback(director.parts().playback)
{
    connect(&m_playback, &Playback::timeChanged, this, &Inspector::followTime);
    connect(&m_playback, &Playback::stateChanged, this, [this] {
        if (isOpen() && !m_playback.isShowing())
            leave();
    });
}

QString Inspector::nameOf(std::size_t ball) const
{
    const std::string &id = layout().id(ball);
    if (id == "cue")
        return tr("Cue ball");
    return numberOf(id) > 0 ? tr("Ball %1").arg(toQt(id)) : toQt(capitalised(id));
}

QStringList Inspector::balls() const
{
    QStringList names;
    for (std::size_t ball = 0; isOpen() && ball < layout().balls.size(); ++ball)
        names << nameOf(ball);
    return names;
}

void Inspector::open()
{
    const auto last = m_director.session().lastShot();
    if (!last || m_director.isSimulating()) {
        emit m_director.parts().notices.remarked(tr("There is no shot to inspect yet."));
        return;
    }
    const double time = m_playback.isShowing() ? m_playback.time() : 0;
    m_playback.finish();
    const auto &steps = m_director.session().file().steps;
    m_steps.clear();
    for (std::size_t step = 0; step < steps.size(); ++step) {
        if (steps[step].shot)
            m_steps.push_back(step);
    }
    m_playback.hold(true);
    show(static_cast<std::size_t>(std::ranges::find(m_steps, *last) - m_steps.begin()));
    m_playback.seek(time);
}

void Inspector::show(std::size_t shot)
{
    const Session &session = m_director.session();
    const MatchStep &step = session.file().steps[m_steps[shot]];
    m_file.reset(); // so that nothing reads one shot's balls in another while they are swapped
    m_event.reset();
    m_playback.load(step.shot, session.rotations(m_steps[shot] - 1));
    m_playback.seek(0);
    m_shot = shot;
    m_file = step.shot;
    m_verdict = {step.standing.verdict.ruling, step.standing.verdict.isFoul, step.standing.verdict.event};
    m_ball = m_file->shot.strike.value_or(Strike()).ball;
    m_event = m_file->outcome.events.empty() || m_file->outcome.events.front().time > 0 ? std::nullopt
                                                                                        : std::optional<std::size_t>(0);
    emit shotChanged();
    emit ballChanged();
    emit eventChanged();
}

void Inspector::leave()
{
    m_file.reset();
    m_event.reset();
    m_playback.hold(false);
    m_playback.loadGhost(nullptr);
    m_director.loadLastShot();
    emit shotChanged();
    emit eventChanged();
}

void Inspector::turnShot(int by)
{
    if (const int wanted = static_cast<int>(m_shot) + by; isOpen() && wanted >= 0 && wanted < shotCount())
        show(static_cast<std::size_t>(wanted));
}

void Inspector::chooseBall(int ball)
{
    if (!isOpen())
        return;
    m_ball = static_cast<std::size_t>(ball) % layout().balls.size();
    emit ballChanged();
}

void Inspector::goTo(std::size_t event)
{
    m_event = event;
    m_playback.seek(m_file->outcome.events.at(event).time);
    emit eventChanged();
}

void Inspector::followTime()
{
    if (!isOpen() || (m_event && m_file->outcome.events[*m_event].time == m_playback.time()))
        return;
    const auto &events = m_file->outcome.events;
    const auto happened = static_cast<std::size_t>(std::ranges::upper_bound(events, m_playback.time(), {}, &Event::time)
                                                   - events.begin());
    if (const auto latest = happened > 0 ? std::optional(happened - 1) : std::nullopt;
        std::exchange(m_event, latest) != latest)
        emit eventChanged();
}

void Inspector::showRuling()
{
    if (!isOpen())
        open();
    // A foul with no event of its own, such as hitting nothing, is plain only once the balls have stopped.
    if (isOpen() && !m_file->outcome.events.empty())
        goTo(m_verdict.event.value_or(m_file->outcome.events.size() - 1));
}

void Inspector::playFromHere(bool isFromStart)
{
    if (!isOpen())
        return;
    ShotSetup shot = m_file->shot;
    for (std::size_t ball = 0; !isFromStart && ball < shot.layout.balls.size(); ++ball) {
        shot.layout.balls[ball].state = footage().replay().stateAt(ball, m_playback.time());
        if (shot.layout.isUp(ball))
            shot.layout.place(ball, shot.layout.position(ball));
    }
    if (!isFromStart) {
        std::ignore = pushApart(shot.layout.table, shot.layout.balls);
        takeInHand(shot.layout, shot.strike.value_or(Strike()).ball, Hand::Anywhere);
    }
    shot.name = tr("Shot %1, as it was played").arg(shotNumber()).toStdString();
    shot.note = isFromStart
                    ? ""
                    : tr("The balls are as they were after %1 s.").arg(m_playback.time(), 0, 'f', 2).toStdString();
    m_director.practise(shot);
}

} // namespace baize::ui
