#include "playback.h"

namespace baize::ui {
namespace {

constexpr std::array gears{0.01, 0.03, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0};

} // namespace

Playback::Playback()
{
    m_frames.setStartValue(0.0);
    m_frames.setEndValue(1.0);
    m_frames.setLoopCount(-1);
    connect(&m_frames, &QVariantAnimation::valueChanged, this, &Playback::tick);
}

void Playback::tick()
{
    if (!isPlaying())
        return;
    const double time
        = m_startedAt + (m_isReversed ? -m_speed : m_speed) * static_cast<double>(m_clock.nsecsElapsed()) * 1e-9;
    if (m_isReversed ? time > 0 : time < duration())
        show(time);
    else if (m_isLooping)
        restart();
    else if (m_isHeld)
        seek(time);
    else
        finish();
}

void Playback::load(std::shared_ptr<const Footage> footage)
{
    finish();
    m_footage = std::move(footage);
    m_time = duration();
    emit shotChanged();
    emit timeChanged();
}

void Playback::play(std::shared_ptr<const Footage> footage)
{
    finish();
    m_footage = std::move(footage);
    restart();
    emit shotChanged();
}

void Playback::hold(std::shared_ptr<const Footage> footage, double time)
{
    m_frames.stop();
    m_footage = std::move(footage);
    m_ghost.reset();
    m_isHeld = m_isShowing = true;
    m_time = std::clamp(time, 0.0, duration());
    emit shotChanged();
    emit stateChanged();
    emit timeChanged();
}

void Playback::setGhost(std::shared_ptr<const Footage> ghost)
{
    m_ghost = m_isHeld ? std::move(ghost) : nullptr;
    m_time = std::min(m_time, duration());
    emit shotChanged();
    emit timeChanged();
}

void Playback::toggleLooping()
{
    m_isLooping = !m_isLooping;
    emit stateChanged();
}

double Playback::duration() const
{
    return std::max(m_footage ? m_footage->duration() : 0, m_ghost ? m_ghost->duration() : 0);
}

QVariantList Playback::marks() const
{
    QVariantList times;
    if (m_footage) {
        for (const auto &[ball, exit] : m_footage->exits())
            times << exit.start();
    }
    return times;
}

QStringList Playback::speeds()
{
    QStringList labels;
    for (const double speed : gears)
        labels << tr("%1×").arg(speed);
    return labels;
}

int Playback::gear() const
{
    return static_cast<int>(std::ranges::find(gears, m_speed) - gears.begin());
}

void Playback::setGear(int gear)
{
    m_speed = gears.at(std::min(static_cast<std::size_t>(std::max(gear, 0)), gears.size() - 1));
    if (isPlaying())
        playFrom(m_time);
    else
        emit stateChanged();
}

void Playback::show(double time)
{
    m_time = time;
    emit timeChanged();
}

void Playback::playFrom(double time)
{
    if (!m_footage)
        return;
    m_isShowing = true;
    m_startedAt = m_time = time;
    m_clock.start();
    m_frames.start();
    emit stateChanged();
    emit timeChanged();
}

void Playback::restart()
{
    playFrom(m_isReversed ? duration() : -leadIn * std::min(m_speed, 1.0));
}

void Playback::togglePause(bool isReversed)
{
    if (std::exchange(m_isReversed, isReversed) == isReversed && isPlaying())
        seek(m_time);
    else if (isReversed ? m_time > 0 : m_time < duration())
        playFrom(m_time);
    else
        restart();
}

void Playback::seek(double time)
{
    freezeAt(std::clamp(time, 0.0, duration()));
}

void Playback::freezeAt(double time)
{
    if (!m_footage)
        return;
    const bool wasStill = m_isShowing && !isPlaying();
    m_frames.stop();
    m_isShowing = true;
    show(time);
    if (!wasStill)
        emit stateChanged();
}

void Playback::finish()
{
    if (!std::exchange(m_isShowing, false))
        return;
    m_frames.stop();
    m_isHeld = m_isReversed = m_isLooping = false;
    m_speed = 1;
    const bool hadGhost = std::exchange(m_ghost, nullptr) != nullptr;
    m_time = duration();
    emit stateChanged();
    if (hadGhost)
        emit shotChanged();
    emit timeChanged();
}

} // namespace baize::ui
