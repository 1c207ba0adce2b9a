#include "match_controller.h"

namespace baize {

MatchController::MatchController(MatchHistory history, std::shared_ptr<const Physics> physics, Shots shots)
    : m_shots(shots)
{
    begin(std::move(history), std::move(physics));
}

void MatchController::begin(MatchHistory history, std::shared_ptr<const Physics> physics)
{
    const bool wasAtServer = std::exchange(m_server, nullptr) != nullptr;
    publish(firstSnapshot(std::move(history), std::move(physics), now()));
    if (wasAtServer)
        emit leftServer();
}

void MatchController::beginAtServer(Snapshot snapshot, Server server)
{
    m_server = std::move(server);
    publish(std::move(snapshot));
}

Result<void> MatchController::actAtServer(const Seat &seat, const Action &action)
{
    const auto *shoot = std::get_if<action::Shoot>(&action);
    if (!shoot)
        return m_server(action);
    return whileSimulating(*m_snapshot, seat, *shoot, now()).and_then([&](Snapshot struck) {
        return m_server(action).map([&] { publish(std::move(struck)); });
    });
}

Result<void> MatchController::act(const Seat &seat, const Action &action)
{
    if (m_server && !std::holds_alternative<action::Place>(action))
        return actAtServer(seat, action);
    if (const auto *shoot = std::get_if<action::Shoot>(&action); shoot && m_shots == Shots::InBackground)
        return shootInBackground(seat, *shoot);
    return apply(*m_snapshot, seat, action, now()).map([this](Snapshot next) { publish(std::move(next)); });
}

Result<void> MatchController::shootInBackground(const Seat &seat, const action::Shoot &shoot)
{
    return whileSimulating(*m_snapshot, seat, shoot, now()).map([&](Snapshot struck) {
        m_job.start(
            m_snapshot->physics->userPlugins,
            [before = m_snapshot, seat, shoot, time = struck.time](const std::atomic<bool> &isCancelled) {
                return apply(*before, seat, shoot, time, isCancelled);
            },
            [this](const Result<Snapshot> &ruled) { finishShot(ruled); });
        publish(std::move(struck));
    });
}

void MatchController::finishShot(Result<Snapshot> ruled)
{
    if (!ruled) {
        emit failed(ruled.error());
        ruled = *m_snapshot;
        ruled->phase = Snapshot::Phase::AwaitsShot;
        ruled->cause = Snapshot::Cause::ShotFailed;
    }
    // The physics may have been changed for the next shot while this one was simulated.
    ruled->physics = m_snapshot->physics;
    ruled->history.physics = m_snapshot->history.physics;
    publish(std::move(*ruled));
}

void MatchController::publish(Snapshot snapshot)
{
    if (snapshot.phase != Snapshot::Phase::Simulating)
        m_job.cancel();
    m_snapshot = std::make_shared<const Snapshot>(std::move(snapshot));
    m_unannounced.push_back(m_snapshot);
    if (m_unannounced.size() > 1)
        return; // a listener has acted, and the loop below is still telling the others of the last change
    for (; !m_unannounced.empty(); m_unannounced.pop_front())
        emit changed(m_unannounced.front());
}

} // namespace baize
