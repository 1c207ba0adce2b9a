#include "thinker.h"

namespace baize::server {

Thinker::Thinker(Services &services)
    : m_services(services)
{
}

void Thinker::add(const std::string &address, Thought thought)
{
    const auto queue = std::ranges::find(m_queues, address, &Queue::address);
    (queue == m_queues.end() ? m_queues.emplace_back(Queue{address}) : *queue).thoughts.push_back(std::move(thought));
    proceed();
}

void Thinker::finish(const Flag &isCancelled)
{
    const auto ended = std::ranges::find(m_running, isCancelled, &Running::isCancelled);
    // Its address goes behind any that came while it was thinking.
    if (const auto queue = std::ranges::find(m_queues, ended->address, &Queue::address); queue != m_queues.end())
        m_queues.splice(m_queues.end(), m_queues, queue);
    m_running.erase(ended);
    proceed();
}

void Thinker::proceed()
{
    while (!m_queues.empty() && std::cmp_less(m_running.size(), Services::thinkingThreads())) {
        m_queues.splice(m_queues.end(), m_queues, m_queues.begin());
        std::deque<Thought> &thoughts = m_queues.back().thoughts;
        const Thought thought = std::move(thoughts.front());
        thoughts.pop_front();
        m_running.push_back({m_queues.back().address, std::make_shared<std::atomic<bool>>(false), m_services.now()});
        if (thoughts.empty())
            m_queues.pop_back();
        thought(m_running.back().isCancelled);
    }
}

void Thinker::tick()
{
    for (const auto &[address, isCancelled, since] : m_running) {
        if (m_services.now() - since >= thinkingLimit)
            *isCancelled = true;
    }
}

void Thinker::stop()
{
    m_queues.clear();
    for (const Running &running : m_running)
        *running.isCancelled = true;
}

} // namespace baize::server
