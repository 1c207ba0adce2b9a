#pragma once

#include <QColor>

#include <algorithm>

namespace baize::ui {

/// What a surface is made of. surface.vert has a row for each, in this order.
enum class Finish : std::uint8_t { Matte, Fabric, Varnish, Maple, Waxed, Leather, Gloss, Metal, Carpet, Pearl, Glow };

/// Returns the colour made this much lighter or darker on a screen.
[[nodiscard]] inline QColor shaded(const QColor &colour, double light)
{
    const auto scaled = [&](float channel) { return std::min(1.0F, static_cast<float>(channel * light)); };
    return QColor::fromRgbF(scaled(colour.redF()), scaled(colour.greenF()), scaled(colour.blueF()), colour.alphaF());
}

struct Paint {
    Paint(const QColor &body, Finish surface = Finish::Matte)
        : colour(body)
        , finish(surface)
    {
    }

    [[nodiscard]] Paint toned(double light) const
    {
        Paint paint = *this;
        paint.colour = shaded(colour, light);
        return paint;
    }

    /// Returns this paint for a place that gets only these shares of the lamps' light and of the room's.
    [[nodiscard]] Paint sheltered(double lamps, double room) const
    {
        Paint paint = *this;
        paint.exposure *= static_cast<float>(lamps);
        paint.colour.setAlphaF(static_cast<float>(colour.alphaF() * room));
        return paint;
    }

    QColor colour; ///< its alpha is an overlay's opacity, and for anything solid the share of the room's light
    Finish finish;
    float exposure = 1; ///< the share of the lamps' light or, for what glows, of the brightest glow
};

[[nodiscard]] inline Paint brass()
{
    return {QColor(212, 172, 100), Finish::Metal};
}

[[nodiscard]] inline Paint glowing(const QColor &colour, double share)
{
    return Paint(colour, Finish::Glow).sheltered(share, 1);
}

} // namespace baize::ui
