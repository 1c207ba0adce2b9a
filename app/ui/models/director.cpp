#include "director.h"

#include "play/shooting.h"

namespace baize::ui {

Director::Director(const Parts &parts, Session session)
    : m_parts(parts)
    , m_session(std::move(session))
{
    connect(&parts.aim, &Aim::released, this, &Director::shoot);
    connect(&parts.aim, &Aim::refused, &parts.notices, &Notices::remarked);
    connect(&parts.calls, &Calls::refused, &parts.notices, &Notices::remarked);
    connect(&parts.physics, &PhysicsSettings::changed, this, &Director::useMyPhysics);
    connect(&parts.aim, &Aim::touched, this, [this] {
        if (std::exchange(m_isPlacing, false))
            emit phaseChanged();
    });
    connect(&parts.playback, &Playback::stateChanged, this, [this] {
        if (!m_parts.playback.isShowing() && std::exchange(m_isLive, false))
            arrive();
        emit phaseChanged();
    });
    arrive();
}

const Standing &Director::shownStanding() const
{
    return m_session.file().steps[m_session.file().cursor - (m_isLive ? 1 : 0)].standing;
}

Director::Phase Director::phase() const
{
    if (m_parts.playback.isShowing() || isSimulating())
        return Watching;
    if (m_session.computerUp())
        return m_isStuck ? Watching : Waiting;
    if (!m_session.awaitsShot())
        return m_session.standing().isOver() ? Over : Choosing;
    if (m_isEditing)
        return Editing;
    return m_isPlacing ? Placing : Aiming;
}

ShotSetup Director::aimedShot() const
{
    const Layout &layout = m_session.layout();
    const Strike strike = m_parts.aim.strike(physics()->resolver);
    const bool canStrike = layout.balls[strike.ball].state.motion == Motion::Stationary;
    return {layout, canStrike ? std::optional(strike) : std::nullopt, physics()->profile};
}

void Director::showTable()
{
    const Turn turn = m_session.awaitsShot() ? m_session.turn() : Turn();
    m_parts.calls.setTable(m_session.layout(), turn);
    m_parts.aim.setTable(m_session.layout(), turn);
    emit tableChanged();
}

void Director::loadLastShot()
{
    const auto last = m_session.lastShot();
    m_parts.playback.load(last ? m_session.file().steps[*last].shot : nullptr,
                          m_session.rotations(last.value_or(1) - 1));
}

/// Makes everything ready for the step that the cursor is on.
void Director::arrive()
{
    m_job.cancel();
    m_isLive = m_isStuck = false;
    m_parts.playback.finish();
    const MatchHistory &file = m_session.file();
    loadLastShot();

    const Rack &rack = m_session.standing().rack();
    const PlayedShot *shot = m_session.step().shot.get();
    const bool cueBallWasLost
        = shot && shot->shot.strike && !isInPlay(shot->outcome.finalStates[shot->shot.strike->ball].motion);
    m_isPlacing = rack.hand != Hand::None && !rack.isBreak && (!isPractice() || cueBallWasLost);
    showTable();

    // After an undo, the stroke and the call are as they were played.
    const MatchStep *undone = canRedo() ? &file.steps[file.cursor + 1] : nullptr;
    m_parts.aim.address(rack.isBreak);
    if (undone && undone->shot && undone->shot->shot.strike) {
        m_parts.aim.restore(undone->shot->shot.strike->stroke, physics()->resolver);
        m_isPlacing = false;
    }
    m_parts.calls.reset(undone ? undone->call : Call());
    emit phaseChanged();
}

void Director::begin(Session session, std::shared_ptr<const Physics> ownPhysics)
{
    m_isLive = m_isEditing = false;
    m_parts.playback.finish();
    emit m_parts.notices.remarked({});
    m_parts.physics.setTable(session.layout().preset->kind);
    m_session = std::move(session);
    m_ownPhysics = std::move(ownPhysics);
    arrive();
    emit begun();
}

void Director::practise(const ShotSetup &file)
{
    m_parts.physics.setTable(file.layout.preset->kind);
    const auto resolved = resolve(file.physics, m_parts.physics.catalog());
    const bool isOwn = resolved && resolved->profile != m_parts.physics.physics()->profile;
    const std::size_t cueBall = file.strike ? file.strike->ball : file.layout.find("cue").value_or(0);
    const std::string caption = file.note.empty() ? file.name : file.name + (file.name.empty() ? "" : ". ") + file.note;
    begin(Session::practice(file.layout, cueBall, caption), isOwn ? std::make_shared<Physics>(*resolved) : nullptr);
    if (file.strike)
        m_parts.aim.restore(file.strike->stroke, physics()->resolver);
    if (!resolved)
        refuse(tr("New shots will use your own physics, since %1.").arg(toQt(resolved.error())));
    for (const std::string &warning : file.warnings)
        refuse(toQt(warning));
}

void Director::take(MatchStep step)
{
    m_isLive = false;
    emit m_parts.notices.remarked({});
    m_session.push(std::move(step));
    if (const auto &shot = m_session.step().shot) {
        m_parts.playback.load(shot, m_session.rotations(m_session.file().cursor - 1));
        m_isLive = true;
        m_parts.playback.restart();
        emit tableChanged();
    } else {
        arrive();
    }
    emit stepped();
}

void Director::shoot()
{
    static const std::map<Phase, const char *> reasons
        = {{Editing, QT_TR_NOOP("Finish editing the table first.")},
           {Watching, QT_TR_NOOP("Wait for the balls to stop, or press F to skip.")},
           {Waiting, QT_TR_NOOP("It is the computer's turn.")},
           {Choosing, QT_TR_NOOP("Choose how to go on first.")},
           {Over, QT_TR_NOOP("The match is over. Start another from the menu.")}};
    if (canStroke())
        play(m_parts.aim.strike(physics()->resolver), m_parts.calls.call());
    else
        refuse(tr(reasons.at(phase())));
}

void Director::lineUp(const ai::Plan &plan)
{
    m_isPlacing = false;
    if (plan.place != m_session.layout().position(plan.strike.ball)) {
        m_session.moveBall(plan.strike.ball, plan.place);
        showTable();
    }
    m_parts.aim.restore(plan.strike.stroke, physics()->resolver);
    m_parts.calls.reset(plan.call);
    emit phaseChanged();
}

void Director::play(const std::optional<Strike> &strike, const Call &call)
{
    m_job.start([this, strike, setup = m_session.setup(), before = m_session.standing(), call,
                 physics = physics()](const std::atomic<bool> &isCancelled) -> LatestJob::Finish {
        auto step = simulateShot(before.rack().layout, strike, *physics, isCancelled).map([&](PlayedShot shot) {
            return ruleOn(setup, before, call, std::move(shot));
        });
        return [this, step = std::move(step)] {
            m_isStuck = !step;
            if (step)
                take(*step);
            else
                m_parts.notices.report(
                    tr("The shot was not played: %1. Choose other physics in the settings.").arg(toQt(step.error())));
            emit phaseChanged();
        };
    });
    emit phaseChanged();
}

void Director::adopt(PlayedShot shot)
{
    take(ruleOn(m_session.setup(), m_session.standing(), {}, std::move(shot)));
}

void Director::choose(int option)
{
    if (phase() == Choosing && option >= 0 && option < std::ssize(m_session.standing().verdict.options))
        takeOption(static_cast<std::size_t>(option));
}

void Director::takeOption(std::size_t option)
{
    take({chooseOption(m_session.standing(), option)});
}

void Director::concede()
{
    m_parts.playback.finish();
    if (isPractice() || m_session.standing().rack().winner)
        refuse(tr("There is no rack in play to concede."));
    else
        take({baize::concede(m_session.setup(), m_session.standing())});
}

void Director::undo()
{
    if (!canUndo() && !isSimulating()) {
        refuse(tr("There is nothing to undo."));
        return;
    }
    if (!isSimulating())
        m_session.undo();
    // Back to the player's own last turn, or the computer would only play its shot again.
    while (m_session.computerUp() && canUndo())
        m_session.undo();
    arrive();
    emit stepped();
}

void Director::redo()
{
    if (!canRedo()) {
        refuse(tr("There is nothing to redo."));
        return;
    }
    m_session.redo();
    while (m_session.computerUp() && canRedo())
        m_session.redo();
    arrive();
    emit stepped();
}

void Director::retry()
{
    const auto last = m_session.lastShot();
    while (last && m_session.file().cursor > *last)
        m_session.undo();
    m_isEditing = false;
    undo();
}

void Director::replay()
{
    if (m_parts.playback.hasShot())
        m_parts.playback.restart();
    else
        refuse(tr("There is no shot to replay yet."));
}

void Director::rearrange(Layout layout, std::size_t cueBall, const QString &caption, bool isBreak)
{
    m_isLive = false;
    m_session.rearrange(std::move(layout), cueBall, caption.toStdString(), isBreak);
    arrive();
}

void Director::setEditing(bool isEditing)
{
    m_parts.playback.finish();
    m_isEditing = isEditing && isPractice();
    m_isPlacing = false;
    emit phaseChanged();
}

bool Director::canMove(std::size_t ball) const
{
    return phase() == Editing
           || (canStroke() && ball == m_session.turn().cueBall && m_session.standing().rack().hand != Hand::None);
}

void Director::moveBall(std::size_t ball, const Vec3 &wanted)
{
    if (!canMove(ball))
        return;
    m_session.moveBall(ball, wanted);
    showTable();
    // Nobody breaks by aiming away from the rack.
    if (m_session.standing().rack().isBreak && m_session.layout().preset->kind == TableKind::Pool)
        m_parts.aim.faceNearestBall();
}

void Director::togglePlacing()
{
    if (!canStroke())
        return;
    if (canMove(m_session.turn().cueBall))
        m_isPlacing = !m_isPlacing;
    else
        refuse(tr("You do not have ball in hand. Space shoots."));
    emit phaseChanged();
}

void Director::useMyPhysics()
{
    m_ownPhysics.reset();
    m_isStuck = false;
    emit tableChanged();
    emit phaseChanged();
}

} // namespace baize::ui
