#include "computer_seat.h"

#include "play/computer.h"

namespace baize::server {

ComputerSeat::ComputerSeat(Thinker &thinker, const Audience &audience)
    : m_thinker(thinker)
    , m_audience(audience)
{
}

std::optional<Action> ComputerSeat::advance(const Sitting &sitting, Time now)
{
    const auto level = sitting.snapshot.computerUp();
    // One thought at a time, even for a step that has been undone, so that no match can fill the queue.
    if (!level || !m_audience.presence().isAnyoneHere() || (m_plan && m_plan->isThinking))
        return std::nullopt;
    if (!m_plan || m_plan->step != sitting.record.step)
        m_plan = std::make_shared<Plan>(Plan{sitting.record.step});
    if (!m_plan->action) {
        think(sitting, *level);
        return std::nullopt;
    }
    if (!m_plan->dueAt && now >= sitting.stillAt) {
        const bool isShot = std::holds_alternative<action::Shoot>(*m_plan->action);
        m_plan->dueAt = now + (isShot ? liningUpTime : readingTime);
        if (isShot)
            m_audience.relay(nullptr,
                             online::LineUp{m_plan->step, actionToJson(*m_plan->action, sitting.snapshot).value()});
    }
    return now >= m_plan->dueAt.value_or(Time::max()) ? m_plan->action : std::nullopt;
}

void ComputerSeat::giveUp()
{
    m_plan->action = action::Concede();
}

/// After a thought that ran out of time, it plays the shot as a beginner would, which takes far less.
void ComputerSeat::think(const Sitting &sitting, Level level)
{
    m_plan->isThinking = true;
    m_thinker.think(
        m_audience.addressOf(0),
        [snapshot = sitting.snapshot, level = m_plan->failures > 0 ? std::min(level, Level::Beginner) : level,
         plan = std::weak_ptr(m_plan)](const std::atomic<bool> &isCancelled) {
            return plan.expired() ? action::Concede() : valueOf(decide(snapshot, level, isCancelled)).action;
        },
        [weak = std::weak_ptr(m_plan)](const Result<Action> &action) {
            const auto plan = weak.lock();
            if (!plan)
                return;
            plan->isThinking = false;
            if (action || ++plan->failures > 1)
                plan->action = action.value_or(action::Concede());
        });
}

} // namespace baize::server
