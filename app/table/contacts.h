#pragma once

#include <baize/physics/simulator.h>

namespace baize {

/// The first ball that `ball` meets in this event, if it meets one.
[[nodiscard]] std::optional<std::size_t> ballMetIn(const Outcome &outcome, const Event &event, std::size_t ball);

/// What a bot asks of a shot. It is gathered event by event, so the events need not be recorded.
struct Contacts {
    struct Contact {
        double time;
        std::size_t ball;
        EventType type;
        int feature;
    };

    std::optional<Contact> first;  ///< the first ball that the struck ball meets
    std::vector<Contact> cushions; ///< jaws included
    std::vector<Contact> pots;

    [[nodiscard]] static Contacts of(const Outcome &recorded, const std::optional<Strike> &strike);

    /// Empties the contacts but keeps their storage.
    void clear();
    void note(const Event &event, const Outcome &outcome, const std::optional<Strike> &strike);
};

} // namespace baize
