#pragma once

#include "rules/game.h"

namespace baize {

inline constexpr HouseRule missRule{.key = "miss_rule",
                                    .isUsuallyOn = true,
                                    .label = PHRASE("HouseRules", "Miss rule"),
                                    .choices = offAndOn,
                                    .notes = {PHRASE("HouseRules", "The balls are never put back."),
                                              PHRASE("HouseRules", "The balls may be put back after a miss.")},
                                    .departure = PHRASE("HouseRules", "No miss rule")};

/// Snooker by the WPBSA's rules, with as many reds as the game's set has.
class SnookerGame : public Game {
public:
    /// The ways in which a shorter form of the game departs from the WPBSA's rules.
    struct Variations {
        std::optional<int> mostMisses = {}; ///< misses in a row, after which the cue ball may be placed anywhere
        bool allowsSnookerBehindColour = true;
    };

    explicit SnookerGame(Variations variations)
        : m_variations(variations)
    {
    }

    [[nodiscard]] Rack rackOn(const Layout &table, std::uint64_t seed, std::size_t breaker,
                              Racking racking) const final;
    [[nodiscard]] BreakStyle breakStyle(const Rack &) const final { return BreakStyle::Thin; }
    [[nodiscard]] std::vector<std::size_t> essentialBalls(const Rack &rack) const final;
    [[nodiscard]] std::map<std::string_view, Rack> possibleTargets(const Rack &rack) const final;
    [[nodiscard]] Turn turn(const Rack &rack) const final;
    [[nodiscard]] Verdict judge(const Rack &rack, const Call &call, const ShotRecord &shot, int) const final;

private:
    Variations m_variations;
};

} // namespace baize
