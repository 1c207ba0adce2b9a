#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace baize {

/// The ways in which a player finds one table unlike another.
enum class Condition : std::uint8_t { Cloth, Cushions, Pockets, Balls, Level, Nap, Rack };
constexpr std::array allConditions{Condition::Cloth, Condition::Cushions, Condition::Pockets, Condition::Balls,
                                   Condition::Level, Condition::Nap,      Condition::Rack};

/// Most conditions have five grades: from slow, dead, tight or dirty, through standard, to fast, lively, wide or clean.
constexpr std::size_t gradeCount = 5;
constexpr std::size_t standardGrade = 2;

/// The level goes from true to badly out, and the nap from none to heavy. The rack's grades are those of Racking.
[[nodiscard]] constexpr std::size_t gradeCountOf(Condition condition)
{
    return condition == Condition::Nap || condition == Condition::Rack ? 3 : gradeCount;
}

[[nodiscard]] constexpr std::size_t standardGradeOf(Condition condition)
{
    return condition == Condition::Level || condition == Condition::Nap ? 0 : gradeCountOf(condition) / 2;
}

/// Pockets and racks belong to the table and the match, and the other conditions to the physics.
[[nodiscard]] constexpr bool isPhysical(Condition condition)
{
    return condition != Condition::Pockets && condition != Condition::Rack;
}

/// The grades that a player has chosen. Where there is none, the physics or the table is left as it is.
struct Conditions {
    std::array<std::optional<std::size_t>, allConditions.size()> grades = {};

    [[nodiscard]] auto &operator[](Condition condition) { return grades.at(static_cast<std::size_t>(condition)); }
    [[nodiscard]] auto operator[](Condition condition) const { return grades.at(static_cast<std::size_t>(condition)); }
    bool operator==(const Conditions &) const = default;
};

} // namespace baize
