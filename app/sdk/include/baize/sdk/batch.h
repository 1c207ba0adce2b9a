#pragma once

#include "shot.h"

#include <limits>
#include <span>

namespace baize::sdk {

struct BatchData;

/// What came of many strokes. Each array is by stroke, then by ball in the order of Shot::ids(). A
/// temporary Batch gives no arrays, since the span would outlive it.
class BAIZE_SDK_EXPORT Batch : public Handle<BatchData> {
public:
    using Handle::Handle;

    /// The limit on strokes times balls.
    [[nodiscard]] static std::size_t mostResults();

    // The next six arrays have an entry for each ball of each stroke.

    /// Gives where each ball ends, as x, y and z. For a ball that was left out, each is NaN.
    [[nodiscard]] std::span<const double> positions() const &;
    void positions() const && = delete;
    /// These two give how each ball was moving when its shot was stopped, as x, y and z. They are empty unless the
    /// options have an `until` or a `time`.
    [[nodiscard]] std::span<const double> velocities() const &;
    void velocities() const && = delete;
    [[nodiscard]] std::span<const double> spins() const &;
    void spins() const && = delete;
    /// Gives the index of the table's pocket that each ball dropped in during the shot, or -1.
    [[nodiscard]] std::span<const std::int32_t> pockets() const &;
    void pockets() const && = delete;
    /// Gives 0 for a ball that is in a pocket, on the floor or left out, and otherwise 1.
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
    /// Gives 0 if the balls were stopped early or at the event limit, and otherwise 1.
    [[nodiscard]] std::span<const std::uint8_t> atRest() const &;
    void atRest() const && = delete;

    /// Says which layouts had to be mended.
    [[nodiscard]] std::vector<std::string> warnings() const;
};

enum class Until : std::uint8_t {
    Rest,
    FirstContact, ///< just after the cue ball first meets another ball
    FirstPot,     ///< just after any ball drops, the cue ball included
};

struct BatchOptions {
    /// Gives each stroke a layout of its own, in which the shot's balls are at rest: x and y, by stroke and then by
    /// ball. A ball whose x and y are NaN is left out. If it is empty, every stroke has the shot's layout.
    std::span<const double> positions = {};
    /// Each shot stops at `until` or at `time`, whichever comes first.
    Until until = Until::Rest;
    double time = std::numeric_limits<double>::infinity();
};

/// Plays each stroke on the shot's cue ball. The results are those of simulate(), on any number of threads.
[[nodiscard]] BAIZE_SDK_EXPORT Batch simulateMany(const Shot &shot, std::span<const Stroke> strokes,
                                                  const Control &control = {}, const BatchOptions &options = {});

} // namespace baize::sdk
