#pragma once

#include <string>
#include <vector>

namespace baize {

/// While it lives, what models on this thread pass to flagEvent() is appended to `names`.
class FlagCollector {
public:
    explicit FlagCollector(std::vector<std::string> &names);
    FlagCollector(const FlagCollector &) = delete;
    FlagCollector &operator=(const FlagCollector &) = delete;
    ~FlagCollector();

    void beginEvent() { m_first = m_names.size(); }
    void add(std::string_view name);

private:
    std::vector<std::string> &m_names;
    std::size_t m_first = 0;
    FlagCollector *m_outer; ///< a model may run a simulator of its own
};

} // namespace baize
