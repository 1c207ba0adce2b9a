#pragma once

#include "core/node.h"

#include <Eigen/Geometry>

namespace baize {

/// The table of a pooltool system, whose x is the width and whose y is the length. It gives our axes their origin.
class PooltoolTable {
public:
    explicit PooltoolTable(const Node &table);

    /// Writes the table as a shot's `table`.
    [[nodiscard]] Json toJson() const;

    /// Lists what pooltool's cushions have that Baize's cannot.
    [[nodiscard]] std::vector<Message> notes() const;

    /// A point or a vector of the system, in our axes.
    [[nodiscard]] Vec3 pointOf(const Node &node) const;
    [[nodiscard]] static Vec3 turned(const Vec3 &vector);

private:
    [[nodiscard]] Json planPointOf(const Node &node) const;
    [[nodiscard]] Json circlesOf(const Node &map) const;
    [[nodiscard]] bool isOpenToPlay(const Node &line) const;

    Node m_lines;
    Node m_arcs;
    Node m_pockets;
    std::vector<Vec3> m_pocketCentres; ///< in its axes
    Eigen::AlignedBox2d m_bed;         ///< in its axes
    double m_noseHeight = 0;
};

} // namespace baize
