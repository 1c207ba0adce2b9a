#pragma once

#include <baize/physics/models.h>

namespace baize {

/// A cue model that gets through strokes sooner if it is shown a few before they are played. That changes no result.
class BAIZE_EXPORT StrokePreview {
public:
    static constexpr std::size_t mostStrokes = 8;

    /// Returns null unless the resolver's cue model is one.
    [[nodiscard]] static const StrokePreview *of(const Resolver &resolver);

    /// This thread is about to play these strokes, each on such a ball at rest on the cloth. Any past
    /// `mostStrokes` are ignored.
    virtual void preview(std::span<const Stroke> strokes, const BallParams &ball, const Constants &constants) const = 0;

protected:
    virtual ~StrokePreview();
};

} // namespace baize
