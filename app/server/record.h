#pragma once

#include "online/server_messages.h"

namespace baize::server {

/// What is stored of a match besides its terms and its steps.
struct Record {
    struct Chat {
        online::ChatLine line;
        std::string request;
    };

    PlayerNames names = {}; ///< the second is empty until the guest sits down
    std::string guest = {}; ///< the hash of the guest's token, in hexadecimal
    std::uint64_t seed = 0;
    std::size_t step = 0;    ///< the number of the last step
    std::size_t first = 0;   ///< the number of the step that began this match, which is not zero after a rematch
    std::size_t index = 0;   ///< the last step's place in the history
    std::size_t breaker = 0; ///< who was to break or lag first; a rematch gives that to the other
    Time createdAt{};
    Time movedAt{};
    std::array<bool, 2> hasExtended{};
    std::array<std::string, 2> lastRequests = {}; ///< the id of each seat's last action, by which a repeat is known
    std::optional<online::Offer> offer = {};
    std::vector<Chat> chat = {};
    bool isHeavy = false;               ///< one of its shots was freakishly long
    bool wasUndo = false;               ///< the last step went back to an earlier one
    std::optional<Level> computer = {}; ///< if it has seat 1

    [[nodiscard]] bool isFull() const { return computer || !guest.empty(); }
    [[nodiscard]] Time expiresAt() const;
};

/// Throws an InputError.
[[nodiscard]] Record readRecord(const Node &node);
[[nodiscard]] Json toJson(const Record &record);

} // namespace baize::server
