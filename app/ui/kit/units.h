#pragma once

#include "view_model.h"

#include <cmath>
#include <numbers>

namespace baize::ui {

/// Writes SI quantities for people, in metric or imperial units.
class Units {
public:
    explicit Units(bool isImperial)
        : m_isImperial(isImperial)
    {
    }

    [[nodiscard]] QString speed(double value) const
    {
        return m_isImperial ? of(value / 0.44704, "mph") : of(value, "m/s");
    }
    [[nodiscard]] QString spin(double value) const
    {
        return m_isImperial ? of(value * 9.549297, "rpm") : of(value, "rad/s");
    }
    [[nodiscard]] QString energy(double value) const
    {
        return m_isImperial ? of(value / 1.355818, "ft·lbf") : of(value, "J");
    }
    [[nodiscard]] QString impulse(double value) const
    {
        return m_isImperial ? of(value / poundForce, "lbf·s") : of(value, "N·s");
    }

    [[nodiscard]] QString force(double value) const
    {
        if (m_isImperial)
            return of(value / poundForce, "lbf");
        return value < 1000 ? of(value, "N") : of(value / 1000, "kN");
    }

    [[nodiscard]] QString length(double value) const
    {
        if (m_isImperial)
            return of(value / 0.0254, "in");
        return value < 1 ? of(100 * value, "cm") : of(value, "m");
    }

    [[nodiscard]] static QString angle(double radians)
    {
        return QString::number(std::round(radians * 1800 / std::numbers::pi) / 10 + 0.0, 'f', 1) + u'°';
    }

    /// Writes a value to three significant figures, and never with an exponent.
    [[nodiscard]] static QString of(double value, const char *unit)
    {
        const int decimals = std::abs(value) < 5e-5
                                 ? 0
                                 : std::clamp(2 - static_cast<int>(std::floor(std::log10(std::abs(value)))), 0, 4);
        return QString::number(std::abs(value) < 5e-5 ? 0 : value, 'f', decimals) + u' ' + QString::fromUtf8(unit);
    }

private:
    static constexpr double poundForce = 4.448222; // N

    bool m_isImperial;
};

} // namespace baize::ui
