#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace baize {

/// While it lives, what models on this thread pass to flagEvent() is appended to `names`.
class FlagCollector {
public:
    explicit FlagCollector(std::vector<std::string> &names);
    FlagCollector(const FlagCollector &) = delete;
    FlagCollector &operator=(const FlagCollector &) = delete;
    ~FlagCollector();

    /// Returns how many names the event has, and begins the next.
    std::uint32_t endEvent() { return std::exchange(m_count, 0); }
    /// A cloth model is asked between events, so what it flags belongs to none.
    void dropSinceEvent()
    {
        for (; m_count > 0; --m_count)
            m_names.pop_back();
    }
    void add(std::string_view name);

private:
    std::vector<std::string> &m_names;
    std::uint32_t m_count = 0;
    FlagCollector *m_outer; ///< a model may run a simulator of its own
};

} // namespace baize
