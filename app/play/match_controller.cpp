#include "match_controller.h"

#include "match/shooting.h"
#include "match/stalemate.h"
#include "table/angles.h"

namespace baize {
namespace {

using Cause = Snapshot::Cause;
using Phase = Snapshot::Phase;

Phase phaseOf(const Standing &standing)
{
    if (standing.awaitsShot())
        return Phase::AwaitsShot;
    return standing.isOver() ? Phase::Over : Phase::AwaitsChoice;
}

/// The layout with the cue ball where a shot asks for it.
Result<Layout> layoutFor(const Snapshot &now, const std::optional<Vec3> &wanted)
{
    constexpr double typedError = 1e-3; // m, as in files

    Layout layout = now.layout();
    const std::size_t ball = now.turn.cueBall;
    if (!wanted || flat(*wanted) == flat(layout.position(ball)))
        return layout;
    if (now.rack().hand == Hand::None)
        return fail(Error::Code::NotInHand);
    const auto place = nearestPlace(layout, ball, now.rack().hand, *wanted);
    if (!place || !(flat(*place - *wanted).norm() <= typedError))
        return fail(Error::Code::BadPlace);
    layout.place(ball, *place);
    return layout;
}

Result<void> checkCall(const Snapshot &now, const Call &call)
{
    if (call.declared && now.turn.declaration == Declaration::None)
        return fail(Error::Code::NoDeclaration);
    if (call.ball >= now.layout().balls.size() || call.pocket >= now.layout().table.geometry().pockets.size())
        return fail(Error::Code::NoSuchOption);
    return {};
}

} // namespace

MatchController::MatchController(MatchHistory history, std::shared_ptr<const Physics> physics, Shots shots)
    : m_shots(shots)
{
    begin(std::move(history), std::move(physics));
}

void MatchController::publish(MatchHistory history, std::shared_ptr<const Physics> physics, Cause cause)
{
    const Phase phase = m_job.isBusy() ? Phase::Simulating : phaseOf(history.standing());
    Turn turn = turnIn(history.setup, history.standing());
    m_snapshot = std::make_shared<const Snapshot>(
        Snapshot{std::move(history), std::move(physics), phase, cause, std::move(turn)});
    m_unannounced.push_back(m_snapshot);
    if (m_unannounced.size() > 1)
        return; // a listener has acted, and the loop below is still telling the others of the last change
    for (; !m_unannounced.empty(); m_unannounced.pop_front())
        emit changed(m_unannounced.front());
}

void MatchController::begin(MatchHistory history, std::shared_ptr<const Physics> physics)
{
    m_job.cancel();
    publish(std::move(history), std::move(physics), Cause::Begun);
}

void MatchController::setPhysics(std::shared_ptr<const Physics> physics)
{
    if (physics == m_snapshot->physics)
        return;
    const bool dropsAPlugin
        = !std::ranges::includes(physics->userPlugins.files, m_snapshot->physics->userPlugins.files);
    if (m_job.isBusy() && dropsAPlugin) {
        m_job.cancel();
        publish(m_snapshot->history, m_snapshot->physics, Cause::ShotFailed);
    }
    publish(m_snapshot->history, std::move(physics), Cause::Physics);
}

void MatchController::push(MatchStep step)
{
    m_job.cancel();
    const Cause cause = step.shot ? Cause::Shot : Cause::Stepped;
    MatchHistory history = m_snapshot->history;
    history.push(std::move(step));
    publish(std::move(history), m_snapshot->physics, cause);
}

void MatchController::goTo(std::size_t cursor)
{
    m_job.cancel();
    MatchHistory history = m_snapshot->history;
    history.goTo(cursor);
    publish(std::move(history), m_snapshot->physics, Cause::Stepped);
}

Result<void> MatchController::act(const Seat &seat, const Action &action)
{
    return std::visit([&](const auto &one) { return apply(seat, one); }, action);
}

Result<void> MatchController::expectShotFrom(const Seat &seat) const
{
    if (m_snapshot->phase == Phase::Over)
        return fail(Error::Code::MatchOver);
    if (m_snapshot->phase == Phase::Simulating)
        return fail(Error::Code::ShotInPlay);
    if (!seat.isUpIn(m_snapshot->rack()))
        return fail(Error::Code::NotYourTurn);
    if (m_snapshot->phase == Phase::AwaitsChoice)
        return fail(Error::Code::ChoicePending);
    return {};
}

Result<void> MatchController::apply(const Seat &seat, const action::Place &place)
{
    const Snapshot &now = *m_snapshot;
    if (auto allowed = expectShotFrom(seat); !allowed)
        return allowed;
    const bool isMovable
        = now.game().info().isFreePlay ? place.ball < now.layout().balls.size() : place.ball == now.turn.cueBall;
    if (!isMovable || now.rack().hand == Hand::None)
        return fail(Error::Code::NotInHand);
    const auto nearest = nearestPlace(now.layout(), place.ball, now.rack().hand, place.wanted);
    if (!nearest)
        return fail(Error::Code::BadPlace);

    MatchHistory history = now.history;
    MatchStep step = history.step();
    step.standing.verdict.rack.layout.place(place.ball, *nearest);
    history.amend(std::move(step));
    publish(std::move(history), now.physics, Cause::Placed);
    return {};
}

Result<void> MatchController::apply(const Seat &seat, const action::Shoot &shoot)
{
    const SnapshotPtr now = m_snapshot;
    if (!shoot.stroke && !now->game().info().isFreePlay)
        return fail(Error::Code::NoShot);
    const auto layout = expectShotFrom(seat).and_then([&] { return checkCall(*now, shoot.call); }).and_then([&] {
        return layoutFor(*now, shoot.place);
    });
    if (!layout)
        return tl::unexpected(layout.error());

    const auto play = [now, shoot, from = *layout](const std::atomic<bool> &isCancelled) {
        const auto strike = shoot.stroke ? std::optional(Strike{now->turn.cueBall, *shoot.stroke}) : std::nullopt;
        return simulateShot(from, strike, *now->physics, isCancelled).map([&](PlayedShot played) {
            return ruleOn(now->setup(), now->standing(), shoot.call, std::move(played));
        });
    };
    if (m_shots == Shots::AtOnce)
        return play(false).map([this](MatchStep step) { push(std::move(step)); });

    m_job.start(now->physics->userPlugins, play, [this](const Result<MatchStep> &step) {
        if (step) {
            push(*step);
        } else {
            emit failed(step.error());
            publish(m_snapshot->history, m_snapshot->physics, Cause::ShotFailed);
        }
    });
    publish(now->history, now->physics, Cause::Struck);
    return {};
}

Result<void> MatchController::apply(const Seat &seat, const action::Choose &choose)
{
    if (choose.option >= m_snapshot->standing().verdict.options.size())
        return fail(m_snapshot->phase == Phase::Over ? Error::Code::MatchOver : Error::Code::NoSuchOption);
    if (!seat.isUpIn(m_snapshot->rack()))
        return fail(Error::Code::NotYourTurn);
    push({chooseOption(m_snapshot->standing(), choose.option)});
    return {};
}

Result<void> MatchController::apply(const Seat &seat, const action::Concede &)
{
    const Rack &rack = m_snapshot->rack();
    const std::size_t player = seat.holds(rack.turn) ? rack.turn : rack.opponent();
    if (m_snapshot->game().info().players == 1 || rack.winner || !seat.holds(player))
        return fail(Error::Code::NothingToConcede);
    push({concede(m_snapshot->setup(), m_snapshot->standing(), player)});
    return {};
}

Result<void> MatchController::apply(const Seat &seat, const action::Stalemate &)
{
    if (m_snapshot->phase == Phase::Simulating)
        return fail(Error::Code::ShotInPlay);
    if (!canRackAgain(m_snapshot->setup(), m_snapshot->standing()))
        return fail(Error::Code::NoStalemate);
    if (seat.players != Seat::both().players && !isStalled(m_snapshot->history))
        return fail(Error::Code::NotStalled);
    push({rackAgain(m_snapshot->setup(), m_snapshot->standing())});
    return {};
}

Result<void> MatchController::apply(const Seat &seat, const action::TimeOut &)
{
    if (auto allowed = expectShotFrom(seat); !allowed)
        return allowed;
    if (!isTimed(m_snapshot->setup(), m_snapshot->standing()))
        return fail(Error::Code::NoClock);
    push({timeOut(m_snapshot->setup(), m_snapshot->standing())});
    return {};
}

Result<void> MatchController::apply(const Seat &seat, const action::Undo &)
{
    if (m_snapshot->setup().aids != Aids::Casual)
        return fail(Error::Code::NoUndo);
    if (m_snapshot->rack().drill)
        return fail(Error::Code::NoUndoInDrill);
    const MatchHistory &history = m_snapshot->history;
    const bool isInPlay = m_snapshot->phase == Phase::Simulating;
    if (!history.canUndo() && !isInPlay)
        return fail(Error::Code::NothingToUndo);
    std::size_t cursor = history.cursor() - (isInPlay ? 0 : 1);
    while (cursor > 0 && !seat.isUpIn(history.at(cursor)->standing.rack()))
        --cursor;
    goTo(cursor);
    return {};
}

Result<void> MatchController::apply(const Seat &seat, const action::Redo &)
{
    const MatchHistory &history = m_snapshot->history;
    if (!history.canRedo())
        return fail(Error::Code::NothingToRedo);
    std::size_t cursor = history.cursor() + 1;
    while (cursor + 1 < history.size() && !seat.isUpIn(history.at(cursor)->standing.rack()))
        ++cursor;
    goTo(cursor);
    return {};
}

Result<void> MatchController::apply(const Seat &seat, const action::Retry &)
{
    const auto last = m_snapshot->history.lastShot();
    if (!last || m_snapshot->phase == Phase::Simulating || m_snapshot->setup().aids != Aids::Casual
        || m_snapshot->rack().drill)
        return apply(seat, action::Undo());
    std::size_t cursor = *last - 1;
    while (cursor > 0 && !seat.isUpIn(m_snapshot->history.at(cursor)->standing.rack()))
        --cursor;
    goTo(cursor);
    return {};
}

Result<void> MatchController::apply(const Seat &, const action::Rearrange &rearrange)
{
    if (!m_snapshot->game().info().isFreePlay)
        return fail(Error::Code::FixedLayout);
    push({Standing{Verdict{rearrange.rack, rearrange.caption}}});
    return {};
}

Result<void> MatchController::apply(const Seat &, const action::Adopt &adopt)
{
    if (!m_snapshot->game().info().isFreePlay || adopt.played.shot.layout.labels != m_snapshot->layout().labels)
        return fail(Error::Code::FixedLayout);
    push(ruleOn(m_snapshot->setup(), m_snapshot->standing(), {}, adopt.played));
    return {};
}

} // namespace baize
