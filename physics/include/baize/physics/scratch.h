#pragma once

#include <memory>

namespace baize {

/// Lends the thread's own `Space` while it lives, so that work which is done again and again allocates nothing. The
/// space is as its last user left it. A model may run a simulation of its own, and that then gets another.
template <class Space> class Scratch {
public:
    Scratch() = default;
    Scratch(const Scratch &) = delete;
    Scratch &operator=(const Scratch &) = delete;
    ~Scratch() { idle() = std::move(m_space); }

    Space &operator*() const { return *m_space; }
    Space *operator->() const { return m_space.get(); }

private:
    static std::unique_ptr<Space> &idle()
    {
        thread_local std::unique_ptr<Space> space;
        return space;
    }

    std::unique_ptr<Space> m_space = idle() ? std::move(idle()) : std::make_unique<Space>();
};

} // namespace baize
