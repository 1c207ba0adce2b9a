#pragma once

#include "server_limits.h"

namespace baize::server {

/// Holds somebody to a Rate.
class Allowance {
public:
    explicit Allowance(Rate rate)
        : m_rate(rate)
    {
    }

    /// Returns whether there was any left.
    [[nodiscard]] bool spend(Time now)
    {
        const Time wholeAt = std::max(m_wholeAt, now) + m_rate.gap;
        if (wholeAt - now > m_rate.burst * m_rate.gap)
            return false;
        m_wholeAt = wholeAt;
        return true;
    }

    [[nodiscard]] bool isWhole(Time now) const { return m_wholeAt <= now; }

private:
    Rate m_rate;
    Time m_wholeAt{};
};

} // namespace baize::server
