#pragma once

#include "obstacles.h"
#include "table/aiming.h"
#include "table/angles.h"

namespace baize::ai {

/// A ball's way into a pocket, and by how many radians it may stray.
struct PotLine {
    Vec2 send; ///< a unit vector
    double length;
    double tolerance;
};

/// Which straight lines across a layout are open, for balls of one radius. Use it on one thread only.
class SightLines {
public:
    /// The layout must outlive it. With `seesGaps`, the balls on either side of a line narrow its tolerance.
    SightLines(const Layout &layout, std::size_t cueBall, double radius, bool seesGaps);

    [[nodiscard]] std::size_t pocketCount() const { return m_pockets.size(); }
    [[nodiscard]] const Obstacles &obstacles() const { return m_obstacles; }

    /// From now on, this ball is in nobody's way.
    void takeOff(std::size_t ball);

    /// Whatever is in the way. It is empty if the jaws leave no room from there.
    [[nodiscard]] std::optional<PotLine> lineTo(const Vec2 &from, std::size_t pocket) const;

    /// Null if there is none. It lasts until another ball is asked about.
    [[nodiscard]] const PotLine *clearLine(std::size_t ball, std::size_t pocket) const;

    [[nodiscard]] bool isClear(const Vec2 &from, const Vec2 &to, std::size_t mover, std::size_t target) const;

private:
    struct Pocket {
        PocketMark mark;
        double mouth;
        bool isCorner;
        // The last answer of clearLine(), since most questions come back to one ball.
        mutable std::optional<std::size_t> ball = {};
        mutable std::optional<PotLine> line = {};
    };

    /// Returns false if a ball is in the way.
    [[nodiscard]] bool threadThrough(std::size_t ball, PotLine &line) const;

    const Layout &m_layout;
    Obstacles m_obstacles;
    std::vector<Pocket> m_pockets;
    double m_radius;
    bool m_seesGaps;
};

} // namespace baize::ai
