#include "table_state.h"

namespace baize::ui {

TableState::TableState(const MatchController &match, Playback &playback)
    : m_playback(playback)
{
    follow(match.snapshot());
    connect(&match, &MatchController::changed, this, &TableState::follow);
    connect(&playback, &Playback::stateChanged, this, &TableState::followPlayback);
}

TableState::Phase TableState::phase() const
{
    if (m_playback.isShowing() || isSimulating())
        return Watching;
    if (m_snapshot->computerUp() || m_snapshot->awaitsRemotePlayer())
        return Waiting;
    if (!standing().awaitsShot())
        return standing().isOver() ? Over : Choosing;
    if (m_mode == Mode::Edit)
        return Editing;
    return m_mode == Mode::Place ? Placing : Aiming;
}

bool TableState::canMove(std::size_t ball) const
{
    return phase() == Editing || (canStroke() && ball == m_turn.cueBall && rack().hand != Hand::None);
}

const MatchStep *TableState::undoneStep() const
{
    return history().canRedo() ? history().at(history().cursor() + 1).get() : nullptr;
}

std::shared_ptr<const Footage> TableState::footageOf(std::size_t step, std::shared_ptr<const PlayedShot> shot) const
{
    return std::make_shared<const Footage>(std::move(shot), m_rotations.at(step - 1));
}

void TableState::setMode(Mode mode)
{
    if ((mode != Mode::Edit || canRearrange()) && std::exchange(m_mode, mode) != mode)
        emit changed();
}

/// In practice the cue ball is always in hand, but it needs placing only once it has been lost.
bool TableState::startsByPlacing() const
{
    if (const MatchStep *undone = undoneStep(); undone && undone->shot)
        return false;
    const PlayedShot *last = history().step().shot.get();
    const bool wasLost
        = last && last->shot.strike && !isInPlay(last->outcome.finalStates[last->shot.strike->ball].motion);
    return rack().hand != Hand::None && !rack().isBreak && (!canRearrange() || wasLost);
}

void TableState::follow(const SnapshotPtr &snapshot)
{
    using enum Snapshot::Cause;
    if (snapshot->cause == Shot)
        m_playback.finish();

    m_snapshot = snapshot;
    m_may = snapshot->may(Seat::people(setup()));
    if (snapshot->cause == Begun)
        m_rotations = {};
    if (snapshot->cause == Begun || snapshot->cause == Shot || snapshot->cause == Stepped)
        m_rotations.follow(history());
    m_isLive = snapshot->cause == Shot || (m_isLive && snapshot->cause != Begun && snapshot->cause != Stepped);
    m_turn = m_isLive ? turnIn(setup(), standing()) : snapshot->turn;
    if (snapshot->cause == Begun)
        m_mode = Mode::Aim;

    if (snapshot->cause == Begun || snapshot->cause == Stepped)
        arrive();
    else if (snapshot->cause == Shot)
        m_playback.play(footageOf(history().cursor(), history().step().shot));
    emit changed();
}

void TableState::followPlayback()
{
    if (!m_playback.isShowing() && std::exchange(m_isLive, false)) {
        m_turn = m_snapshot->turn;
        arrive();
    } else if (!m_playback.isShowing()) {
        loadLastShot();
    }
    emit changed();
}

void TableState::arrive()
{
    if (m_mode != Mode::Edit)
        m_mode = startsByPlacing() ? Mode::Place : Mode::Aim;
    m_playback.finish();
    loadLastShot();
    emit arrived();
}

void TableState::loadLastShot()
{
    const auto last = history().lastShot();
    const auto loaded = m_playback.hasShot() ? m_playback.footage()->played() : nullptr;
    if (const auto shot = last ? history().at(*last)->shot : nullptr; shot != loaded)
        m_playback.load(shot && last ? footageOf(*last, shot) : nullptr);
}

} // namespace baize::ui
