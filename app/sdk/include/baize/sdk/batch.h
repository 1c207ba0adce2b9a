#pragma once

#include "shot.h"

#include <span>

namespace baize::sdk {

struct BatchData;

/// What came of many strokes from one position. Each array is by stroke, then by ball in the order of Shot::ids(). A
/// temporary Batch gives no arrays, since the span would outlive it.
class BAIZE_SDK_EXPORT Batch : public Handle<BatchData> {
public:
    using Handle::Handle;

    /// The limit on strokes times balls.
    [[nodiscard]] static std::size_t mostResults();

    // The next four arrays have an entry for each ball of each stroke.

    /// Gives where each ball ends, as x, y and z.
    [[nodiscard]] std::span<const double> positions() const &;
    void positions() const && = delete;
    /// Gives the index of the table's pocket that each ball dropped in during the shot, or -1.
    [[nodiscard]] std::span<const std::int32_t> pockets() const &;
    void pockets() const && = delete;
    /// Gives 0 for a ball that is in a pocket or on the floor, and otherwise 1.
    [[nodiscard]] std::span<const std::uint8_t> onTable() const &;
    void onTable() const && = delete;
    /// Gives how often each ball met a cushion.
    [[nodiscard]] std::span<const std::int32_t> cushions() const &;
    void cushions() const && = delete;

    // The next three arrays have an entry for each stroke.

    /// The index of the first ball that the cue ball met, or -1.
    [[nodiscard]] std::span<const std::int32_t> firstContacts() const &;
    void firstContacts() const && = delete;
    [[nodiscard]] std::span<const double> durations() const &;
    void durations() const && = delete;
    /// Gives 0 if the balls were stopped at the event limit, and otherwise 1.
    [[nodiscard]] std::span<const std::uint8_t> atRest() const &;
    void atRest() const && = delete;
};

/// Plays each stroke on the shot's cue ball. The results are those of simulate(), on any number of threads.
[[nodiscard]] BAIZE_SDK_EXPORT Batch simulateMany(const Shot &shot, std::span<const Stroke> strokes,
                                                  const Control &control = {});

} // namespace baize::sdk
