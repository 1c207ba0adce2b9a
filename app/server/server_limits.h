#pragma once

#include "online/protocol_limits.h"

// docs/reference/server.md lists these.
namespace baize::server {

using namespace std::chrono_literals;

/// The limits that whoever runs a server may set.
struct Capacity {
    std::size_t connections = 10'000;
    std::size_t connectionsPerAddress = 100; ///< a whole club may share one address
    std::size_t openMatches = 10'000;
};

/// How often something may be done: `burst` times at once, and then once in each `gap`.
struct Rate {
    int burst;
    Time gap;
};

/// A span in which the server was not running, or could not store a shot.
struct Outage {
    Time from{};
    Time until{};
};

/// A player who lines up sends ten a second, and a bot at most forty.
constexpr Rate messageRate{200, 20ms};
constexpr Rate chatRate{5, 2s};
/// For each address. A club's clients all come back at once after a restart.
constexpr Rate connectionRate{200, 100ms};
constexpr Rate newMatchRate{30, 1min};

constexpr std::size_t mostWatchers = 200;
constexpr std::size_t mostDevices = 4;         ///< for each seat
constexpr std::size_t mostWaitingRequests = 8; ///< for each connection
constexpr std::size_t keptChatLines = 50;

/// Bytes. A connection with this much waiting is given no more: it is a dozen shots, or a second on a poor link.
constexpr std::size_t sendWindow = 262'144;

/// Twice the hardest break. A shot that needs more events is begun again where it holds up no ordinary match.
constexpr std::size_t ordinaryEvents = 600;

/// The champion's move takes about a quarter of a second. A thought that takes this long is given up.
constexpr Time thinkingLimit = 10s;
/// The computer's cue is seen on its line for this long. Before a choice, a person needs longer to read the ruling.
constexpr Time liningUpTime = 1s;
constexpr Time readingTime = 2s;

/// A page that is further behind than this many steps skips the rest, since it would have to play them all in turn.
constexpr std::size_t mostScenesBehind = 5;

/// A connection must say what it wants within this time.
constexpr Time openingTime = 10s;
/// A connection that answers no ping for this long is dropped.
constexpr Time idleTime = 20s;

constexpr Time invitationLife = 24h;
/// An unanswered invitation is kept for a further day, so that a late guest is told what happened.
constexpr Time unseatedLife = 48h;
/// From the last step. It is over twice the longest turn, so that a player has time to claim.
constexpr Time matchLife = 30 * 24h;
/// Most such matches are left unfinished, and they count against the limit on open matches.
constexpr Time computerMatchLife = 7 * 24h;

/// The shot clock runs on unseen for this long, which covers a shot's way to the server on a poor link.
constexpr Time lagAllowance = 2s;
/// In a timed match, the other player may claim the win after this long away.
constexpr Time awayLimit = 40s;
/// A break and a choice are not on the shot clock. In a timed match, this is how long they may take.
constexpr Time ponderingLimit = 5min;

} // namespace baize::server
