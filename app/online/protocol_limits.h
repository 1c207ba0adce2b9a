#pragma once

#include "match/clock.h"

#include <QtGlobal>

// What both ends of a connection must know. docs/reference/server.md lists these, and the server's own limits.
namespace baize::online {

constexpr int protocolVersion = 1;
constexpr std::uint16_t usualPort = 8147;

/// Bytes. The longest that a client has reason to send is a match's terms, at about 3 kB.
constexpr std::size_t largestRequest = 16'384;
/// Bytes. It allows for a shot that uses its whole budget of events, each of which may move several balls.
constexpr std::size_t largestReply = std::size_t{32} << 20U;

constexpr qsizetype longestName = 24; ///< characters, as on the scoreboard
constexpr qsizetype longestChatLine = 200;

/// The hardest breaks have under 300 events, so only freakish physics is stopped short.
constexpr std::size_t eventBudget = 3000;
/// Two beginners take about 400 shots at straight pool, and a race to 18 frames takes under 3,000.
constexpr std::size_t mostSteps = 10'000;
constexpr int longestRace = 1000;

/// A screen that has several shots to show rests this long after each, and the server's clock waits for that.
constexpr Time pauseAfterShot{700};

/// A client that leaves this long between actions is never refused for sending too many.
constexpr Time politeGap{25};

} // namespace baize::online
