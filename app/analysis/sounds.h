#pragma once

#include <baize/physics/replay.h>

// What a shot sounds like, for the game and a web page to synthesise.
namespace baize {

enum class Voice : std::uint8_t { Tip, Click, Cushion, Slate, Pocket };
inline constexpr std::array allVoices{Voice::Tip, Voice::Click, Voice::Cushion, Voice::Slate, Voice::Pocket};

/// One way that a struck body rings: a sine that dies away.
struct Ringing {
    double frequency; ///< Hz
    double decay;     ///< s, in which it falls by a factor of e
    double level;
    double delay = 0; ///< s
};

[[nodiscard]] std::vector<Ringing> ringingOf(Voice voice);

struct Sound {
    double time;
    Voice voice;
    double level; ///< about 1 for a firm hit
};

/// Returns a sound for each tip, ball, cushion, slate and pocket contact, in order, louder for a larger impulse.
[[nodiscard]] std::vector<Sound> soundsOf(const Replay &replay);

} // namespace baize
