#pragma once

#include "server/services.h"

#include <deque>
#include <list>

namespace baize::server {

/// Shares out the computer's thinking. It has threads of its own, so a shot never waits for a thought. Addresses take
/// turns, so that one with many matches makes only itself wait.
class Thinker {
public:
    explicit Thinker(Services &services);
    ~Thinker() { stop(); }
    Thinker(const Thinker &) = delete;
    Thinker &operator=(const Thinker &) = delete;

    /// As Services::run(), but `work` is given a flag that is set when its time is up.
    template <class Work, class Done> void think(const std::string &address, Work work, Done done)
    {
        add(address, [this, work = std::move(work), done = std::move(done)](const Flag &isCancelled) {
            m_services.run(
                Services::Lane::Thinking, [work, isCancelled] { return work(*isCancelled); },
                [this, done, isCancelled](auto &&result) {
                    finish(isCancelled);
                    done(std::forward<decltype(result)>(result));
                });
        });
    }

    void tick();

    /// Cuts short what is under way, and drops the rest unanswered.
    void stop();

private:
    using Flag = std::shared_ptr<std::atomic<bool>>;
    using Thought = std::function<void(const Flag &)>;

    struct Queue {
        std::string address;
        std::deque<Thought> thoughts = {};
    };

    struct Running {
        std::string address;
        Flag isCancelled;
        Time since;
    };

    void add(const std::string &address, Thought thought);
    void finish(const Flag &isCancelled);
    void proceed();

    Services &m_services;
    std::list<Queue> m_queues;
    std::vector<Running> m_running;
};

} // namespace baize::server
