#include "playback.h"

namespace baize::ui {

Playback::Playback()
{
    m_frames.setStartValue(0.0);
    m_frames.setEndValue(1.0);
    m_frames.setLoopCount(-1);
    connect(&m_frames, &QVariantAnimation::valueChanged, this, [this] {
        const double time = m_startedAt + static_cast<double>(m_clock.nsecsElapsed()) * 1e-9;
        if (isPlaying() && time >= m_duration)
            finish();
        else if (isPlaying())
            show(time);
    });
}

void Playback::load(std::shared_ptr<const ReplayFile> shot, const Rotations &rotations)
{
    if (shot == m_shot)
        return;
    finish();
    m_shot = std::move(shot);
    m_replay.reset();
    m_rotations.clear();
    m_exits.clear();
    m_duration = 0;
    if (m_shot) {
        m_replay = std::make_unique<Replay>(m_shot->replay());
        for (const std::string &id : m_shot->shot.layout.ids)
            m_rotations.push_back(rotationOf(rotations, id));
        const Outcome &outcome = m_shot->outcome;
        m_duration = outcome.duration;
        for (const Event &event : outcome.events) {
            const BallChange &change = outcome.changesOf(event).front();
            if (!isInPlay(change.after.motion))
                m_duration
                    = std::max(m_duration, m_exits.try_emplace(change.ball, *m_replay, event).first->second.end());
        }
    }
    m_time = m_duration;
    emit shotChanged();
    emit timeChanged();
}

QVariantList Playback::marks() const
{
    QVariantList times;
    for (const auto &[ball, exit] : m_exits)
        times << exit.start();
    return times;
}

std::optional<Playback::Place> Playback::placeOf(std::size_t ball) const
{
    const Eigen::Matrix3d rotation = m_replay->rotationAt(ball, m_time) * m_rotations[ball];
    if (const auto exit = m_exits.find(ball); exit != m_exits.end() && m_time >= exit->second.start()) {
        const auto position = exit->second.positionAt(m_time);
        return position ? std::optional(Place{*position, exit->second.rotationAt(m_time) * rotation}) : std::nullopt;
    }
    const BallState state = m_replay->stateAt(ball, m_time);
    return isInPlay(state.motion) ? std::optional(Place{state.position, rotation}) : std::nullopt;
}

void Playback::show(double time)
{
    m_time = time;
    emit timeChanged();
}

void Playback::playFrom(double time)
{
    if (!m_shot)
        return;
    m_isShowing = true;
    m_startedAt = m_time = time;
    m_clock.start();
    m_frames.start();
    emit stateChanged();
    show(time);
}

void Playback::restart()
{
    playFrom(-leadIn);
}

void Playback::togglePause()
{
    if (isPlaying())
        seek(m_time);
    else
        playFrom(m_time < m_duration ? m_time : -leadIn);
}

void Playback::seek(double time)
{
    if (!m_shot)
        return;
    const bool wasStill = m_isShowing && !isPlaying();
    m_frames.stop();
    m_isShowing = true;
    show(std::clamp(time, 0.0, m_duration));
    if (!wasStill)
        emit stateChanged();
}

void Playback::finish()
{
    if (!std::exchange(m_isShowing, false))
        return;
    m_frames.stop();
    emit stateChanged();
    show(m_duration);
}

} // namespace baize::ui
