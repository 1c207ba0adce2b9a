#pragma once

#include <baize/physics/simulator.h>

namespace baize {

/// Named balls on a table.
struct Layout {
    const TablePreset *preset; ///< gives the table its look and markings, and new balls their size
    Table table;
    std::vector<std::string> ids; ///< one for each ball
    std::vector<Ball> balls;

    [[nodiscard]] std::optional<std::size_t> find(std::string_view id) const;
    [[nodiscard]] bool isUp(std::size_t ball) const { return isInPlay(balls[ball].state.motion); }
    [[nodiscard]] const Vec3 &position(std::size_t ball) const { return balls[ball].state.position; }

    /// Sets a ball at rest on the cloth, bringing it back into play if it was out.
    void place(std::size_t ball, const Vec3 &point);
    void add(std::string id, const Vec3 &point);

    /// Whether the ball could rest there: on the bed, out of the pockets, and `margin` clear of the other balls.
    [[nodiscard]] bool hasRoom(std::size_t ball, const Vec3 &point, double margin = 0) const;

    [[nodiscard]] Shot shot(const std::optional<Strike> &strike) const { return {table, balls, strike}; }
};

[[nodiscard]] const TablePreset &defaultTablePreset();

/// The table of one of tablePresets(), built once.
[[nodiscard]] const Table &presetTable(const TablePreset &preset);

[[nodiscard]] Layout emptyLayout(const TablePreset &preset);

} // namespace baize
