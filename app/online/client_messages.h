#pragma once

#include "play/protocol.h"
#include "terms.h"

#include <nlohmann/json.hpp>

// What a client sends. docs/reference/protocol.md describes each message.
namespace baize::online {

// A connection begins with one of the next three. The client draws its own seat's token, so that it can safely ask
// again if it never hears the answer.

struct Create {
    std::string token;
    std::string name;
    Terms terms;
    std::optional<Level> computer = {}; ///< which then takes seat 1
    bool wantsScenes = false;
};

struct Sit {
    std::string invitation;
    std::string token;
    std::string name;
    bool wantsScenes = false;
};

struct Join {
    std::string token;
    std::optional<std::size_t> after = {}; ///< the last step that the client has
    bool isGlance = false;                 ///< it wants only to know how the match stands
    bool wantsScenes = false;              ///< it has no rules or physics, and is sent what to draw in place of steps
};

struct Act {
    std::string id;
    std::size_t after; ///< the step that the action follows
    Json action;       ///< readMove() reads it, since its meaning depends on the table
};

/// The shot that a player is lining up. The server passes it on.
struct LineUp {
    std::size_t after;
    Json action;
};

struct Say {
    std::string id;
    std::string text;
};

struct Ping {};

/// Asks how a shot would be played with the cue held so.
struct Try {
    std::string id;
    std::size_t after;
    Json hold;
};

struct AskHint {
    std::string id;
    std::size_t after;
};

using Opening = std::variant<Create, Sit, Join>;
using ClientMessage = std::variant<Create, Sit, Join, Act, LineUp, Say, Ping, Try, AskHint>;

/// Throws a Failure.
[[nodiscard]] ClientMessage readClientMessage(const std::string &text);
[[nodiscard]] std::string toText(const ClientMessage &message);

/// The actions that only an online match has.
enum class OnlineAction : std::uint8_t { Claim, Rematch, Decline };
using Move = std::variant<Action, OnlineAction>;

/// Reads one of the pipe's actions, a page's hold, or an OnlineAction. Throws a Failure.
[[nodiscard]] Move readMove(const Node &node, const Snapshot &snapshot);
[[nodiscard]] Json toJson(OnlineAction action);

/// Reads the action of a LineUp. Throws a Failure.
[[nodiscard]] action::Shoot readLineUp(const Node &node, const Snapshot &snapshot);

} // namespace baize::online
