#pragma once

#include "client_messages.h"

// What a server sends. docs/reference/protocol.md describes each message.
namespace baize::online {

/// What a guest is shown before sitting down.
struct Invitation {
    Terms terms;
    std::string host;
    std::size_t shots = 0;                                       ///< that the host has played already
    std::vector<std::pair<std::string, std::string>> words = {}; ///< the terms, for a client that cannot word them
};

struct Welcome {
    std::string match; ///< no secret; it names the match in the server's log and in the players' libraries
    std::optional<std::size_t> seat; ///< empty for a watcher
    Terms terms;
    std::string invitation = {}; ///< a token, for the host of a match that still has a seat free
    std::string watch = {};      ///< a token
};

/// One entry of a match's log, which only ever grows. So an undo is a step too, and so is the start of a rematch.
struct Step {
    std::size_t number;
    std::size_t index; ///< its place in the match's history; zero, with a record, begins a match
    Json record;       ///< as a match file has it; null to go back to the step that is at `index` already
};

/// Something that both players must agree to, and that one of them has asked for.
struct Offer {
    enum class Kind : std::uint8_t { Undo, Stalemate, Rematch };

    Kind kind;
    std::size_t seat;

    bool operator==(const Offer &) const = default;
};

/// How a match stands, apart from its table. Its times count from the moment at which it was sent.
struct State {
    struct Player {
        std::string name; ///< empty while the seat is free
        bool isConnected = false;
        bool hasExtended = false;
        std::optional<Time> claimIn = {}; ///< when this player may claim the match, if nothing changes

        bool operator==(const Player &) const = default;
    };

    struct Countdown {
        Time left;
        Time startsIn; ///< while the balls are still rolling on screen

        bool operator==(const Countdown &) const = default;
    };

    std::size_t step = 0;
    std::array<Player, 2> players = {};
    std::array<int, 2> scores = {};
    std::optional<std::size_t> turn = {}; ///< who is to play next; empty once the match is over
    std::size_t watchers = 0;
    std::optional<Countdown> clock = {};
    std::optional<Offer> offer = {};
    std::optional<std::uint64_t> seed = {}; ///< only once the match is over

    [[nodiscard]] bool isFull() const { return !players[1].name.empty(); }
    [[nodiscard]] bool isOver() const { return !turn; }
    bool operator==(const State &) const = default;
};

struct ChatLine {
    std::size_t number; ///< from 1
    std::size_t seat;
    std::string text;

    bool operator==(const ChatLine &) const = default;
};

/// The request is stored, and the client has been sent all that came of it.
struct Done {
    std::string id;
};

struct Refused {
    std::string id; ///< empty if it is the connection that is refused, and then closed
    Error error;
};

struct Pong {};

using ServerMessage = std::variant<Invitation, Welcome, Step, State, LineUp, ChatLine, Done, Refused, Pong>;

/// Throws a Failure. It passes over keys that it does not know, so that a later server may add some.
[[nodiscard]] ServerMessage readServerMessage(const std::string &text);
[[nodiscard]] std::string toText(const ServerMessage &message);

[[nodiscard]] std::string_view nameOf(Error::Code code);

[[nodiscard]] Offer readOffer(const Node &node);
[[nodiscard]] Json toJson(const Offer &offer);

} // namespace baize::online
