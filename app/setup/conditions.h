#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace baize {

/// The ways in which a player finds one table unlike another.
enum class Condition : std::uint8_t { Cloth, Cushions, Pockets, Balls };
constexpr std::array allConditions{Condition::Cloth, Condition::Cushions, Condition::Pockets, Condition::Balls};

/// Each condition has five grades: from slow, dead, tight or dirty, through standard, to fast, lively, wide or clean.
constexpr std::size_t gradeCount = 5;
constexpr std::size_t standardGrade = 2;

/// The grades that a player has chosen. Where there is none, the physics or the table is left as it is.
struct Conditions {
    std::array<std::optional<std::size_t>, allConditions.size()> grades = {};

    [[nodiscard]] auto &operator[](Condition condition) { return grades.at(static_cast<std::size_t>(condition)); }
    [[nodiscard]] auto operator[](Condition condition) const { return grades.at(static_cast<std::size_t>(condition)); }
    bool operator==(const Conditions &) const = default;
};

} // namespace baize
