#pragma once

#include "labels.h"

#include <baize/physics/simulator.h>

namespace baize {

/// Named balls on a table.
struct Layout {
    const TablePreset *preset; ///< gives the table its look and markings, and new balls their size
    Table table;
    Labels labels; ///< one for each ball
    std::vector<Ball> balls;
    std::string tableName = {}; ///< what a file calls its own table

    [[nodiscard]] std::optional<std::size_t> find(std::string_view id) const;
    [[nodiscard]] const std::string &id(std::size_t ball) const { return labels[ball].id; }
    [[nodiscard]] std::vector<BallLabel> labelsOf(std::span<const std::size_t> some) const;
    [[nodiscard]] bool isUp(std::size_t ball) const { return isInPlay(balls[ball].state.motion); }
    [[nodiscard]] const Vec3 &position(std::size_t ball) const { return balls[ball].state.position; }

    [[nodiscard]] bool isAtRest() const;

    /// The balls in play, or those of them whose labels pass a test.
    [[nodiscard]] std::vector<std::size_t> ballsUp() const;
    template <class Test> [[nodiscard]] std::vector<std::size_t> ballsUp(const Test &test) const
    {
        std::vector<std::size_t> found(balls.size());
        std::size_t count = 0;
        for (std::size_t ball = 0; const BallLabel &label : labels) {
            found[count] = ball;
            count += isUp(ball++) && test(label) ? 1 : 0;
        }
        found.resize(count);
        return found;
    }

    /// Sets a ball at rest on the cloth, bringing it back into play if it was out.
    void place(std::size_t ball, const Vec3 &point);
    void add(BallLabel label, const Vec3 &point);
    void remove(std::size_t ball);

    /// Whether the ball could rest there: on the bed, out of the pockets, and `margin` clear of the other balls.
    [[nodiscard]] bool hasRoom(std::size_t ball, const Vec3 &point, double margin = 0) const;

    [[nodiscard]] Shot shot(const std::optional<Strike> &strike) const { return {table, balls, strike}; }
};

/// The preset's ball. An English table's cue ball is smaller than the rest, so that a coin table can give it back.
[[nodiscard]] BallParams ballOn(const TablePreset &preset, const BallLabel &ball);

[[nodiscard]] const TablePreset &defaultTablePreset();

/// Returns the preset's table, which is built only once for each of tablePresets().
[[nodiscard]] Table presetTable(const TablePreset &preset);

/// From the middle of openBed() to each of its edges.
constexpr double openBedReach = 50; // m

/// A square of cloth with no cushions, on which to see what one ball does by itself.
[[nodiscard]] const Table &openBed();

[[nodiscard]] Layout emptyLayout(const TablePreset &preset);

} // namespace baize
