#include "ball_look.h"

#include "ball_names.h"

namespace baize {

BallLook lookOf(const Layout &layout, std::size_t ball)
{
    const std::string &id = layout.ids[ball];
    static constexpr std::array<std::uint32_t, 8> poolColours{0xF5B814, 0x1747B8, 0xD61F1F, 0x5B2C96,
                                                              0xF26A14, 0x0E7A3C, 0x85202A, 0x151517};
    static constexpr std::array<std::uint32_t, 7> snookerColours{0xC8161C, 0xF5C618, 0x0B6B3C, 0x7E4A22,
                                                                 0x1750C8, 0xF58FA8, 0x151517};

    if (id == "cue" || id == "white")
        return {0xF7F2E2, BallLook::Dotted};
    if (const int number = numberOf(id); number > 0)
        return {poolColours.at(static_cast<std::size_t>(number - 1) % 8),
                number > 8 ? BallLook::Striped : BallLook::Solid, number};
    if (const int value = snookerValueOf(id); value > 0)
        return {snookerColours.at(static_cast<std::size_t>(value - 1)),
                layout.preset->kind == TableKind::Carom && id == "yellow" ? BallLook::Dotted : BallLook::Plain};
    unsigned hash = 0;
    for (const char letter : id)
        hash = hash * 31 + static_cast<unsigned char>(letter);
    return {poolColours.at(hash % 7), BallLook::Dotted};
}

} // namespace baize
