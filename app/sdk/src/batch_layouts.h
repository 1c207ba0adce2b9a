#pragma once

#include "inside.h"

namespace baize::sdk {

/// Checks the layouts that a batch gives its strokes, as a file's would be checked. Use it on one thread only.
class LayoutChecker {
public:
    /// The shot must outlive it.
    LayoutChecker(const ShotSetup &shot, std::size_t cueBall);

    /// Takes x and y for each ball of one stroke, and writes x, y and z to `places`. Balls that overlap a little are
    /// parted, which gives a warning. Anything worse throws an InputError that names the stroke.
    [[nodiscard]] std::optional<Message> check(std::size_t stroke, std::span<const double> given,
                                               std::span<double> places);

private:
    [[nodiscard]] bool isLeftOut(std::span<const double> given, std::size_t ball) const;
    [[nodiscard]] bool isPlainlyFit(std::span<const double> given);

    const ShotSetup &m_shot;
    std::size_t m_cueBall;
    std::vector<Ball> m_balls; ///< those that are not left out
};

} // namespace baize::sdk
