#pragma once

#include "coach/review.h"

#include <QColor>

namespace baize::ui {

/// A grade's colour is always shown together with the grade's word.
[[nodiscard]] inline QColor colourOf(coach::ShotGrade grade)
{
    constexpr std::array<QRgb, 6> colours{0x6FDC8C, 0xA5CBE6, 0xF0D264, 0xFFA55C, 0xFF7566, 0xB9A0FF};
    return {colours.at(static_cast<std::size_t>(grade))};
}

} // namespace baize::ui
