#include <baize/physics/profile.h>

#include "roles.h"
#include "translatable.h"

#include <algorithm>
#include <array>

namespace baize {

std::span<const Role> roles()
{
    return allRoles;
}

std::span<const ConstantInfo> constantInfos()
{
    // Gravity and the cloth must bring every ball to rest, and the slate must end every bounce.
    constexpr double aboveZero = 1e-6;
    using C = Constants;
    static constexpr auto all = std::to_array<ConstantInfo>({
        {"slide_friction", &C::slideFriction, TRANSLATABLE("Data", "Sliding friction"), "", aboveZero, 10, 0.05, 0.5},
        {"roll_friction", &C::rollFriction, TRANSLATABLE("Data", "Rolling resistance"), "", aboveZero, 10, 0.003, 0.04},
        {"spin_deceleration", &C::spinDeceleration, TRANSLATABLE("Data", "Spin decay"), "rad/s²", aboveZero, 1e4, 2,
         40},
        {"cushion_restitution", &C::cushionRestitution, TRANSLATABLE("Data", "Cushion bounce"), "", 0, 1, 0, 1},
        {"cushion_friction", &C::cushionFriction, TRANSLATABLE("Data", "Cushion friction"), "", 0, 10, 0, 0.6},
        {"ball_restitution", &C::ballRestitution, TRANSLATABLE("Data", "Ball bounce"), "", 0, 1, 0.5, 1},
        {"ball_friction", &C::ballFriction, TRANSLATABLE("Data", "Ball friction"), "", 0, 10, 0, 0.3},
        {"table_restitution", &C::tableRestitution, TRANSLATABLE("Data", "Slate bounce"), "", 0, 0.95, 0, 0.9},
        {"min_bounce_height", &C::minBounceHeight, TRANSLATABLE("Data", "Smallest hop"), "m", 0, 1, 0.0002, 0.02},
        {"cue_mass", &C::cueMass, TRANSLATABLE("Data", "Cue mass"), "kg", aboveZero, 1000, 0.3, 0.8},
        {"cue_end_mass", &C::cueEndMass, TRANSLATABLE("Data", "Cue end mass"), "kg", 0, 1000, 0, 0.02},
        {"gravity", &C::gravity, TRANSLATABLE("Data", "Gravity"), "m/s²", aboveZero, 1000, 1.6, 25},
    });
    return all;
}

bool isSameName(std::string_view first, std::string_view second)
{
    const auto folded = [](char letter) {
        if (letter >= 'A' && letter <= 'Z')
            return static_cast<char>(letter - 'A' + 'a');
        return letter == '-' ? '_' : letter;
    };
    return std::ranges::equal(first, second, {}, folded, folded);
}

} // namespace baize
