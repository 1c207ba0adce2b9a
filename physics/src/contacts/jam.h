#pragma once

#include "gathering.h"
#include "least_push.h"

namespace baize {

/// Ends a rattle that would otherwise take events without number.
///
/// A light ball between a heavy one and a cushion carries only its own small momentum across with each bounce, and a
/// row that fills the table has no room to part at all. Such a run of bounces tends to a limit in which no contact
/// closes. This goes to that limit in one event, for all the touching balls at once.
class Jam {
public:
    /// A shot is watched only after this many events, so that an ordinary one pays nothing. It also leaves an elastic
    /// rattle, which ends by itself after π √(M/m) bounces, to the models for mass ratios up to 100,000.
    static constexpr std::size_t patience = 1000;

    void start(const Shot &shot, const Resolver &resolver);

    /// Counts a contact. If its ball is jammed, resolves it, appends the details to `outcome` and returns the event's
    /// type. Otherwise the contact is left to the models.
    [[nodiscard]] std::optional<EventType> resolve(const Schedule &schedule, const Schedule::Next &next,
                                                   Outcome &outcome);

    /// Balls were found wedged, so the next event is a cluster at the same time, in which they grip each other.
    [[nodiscard]] bool isAboutToGrip() const { return m_isAboutToGrip; }

private:
    /// Between two members, or from one to a cushion or the slate.
    struct Contact {
        std::size_t first;
        std::optional<std::size_t> second;
        Vec3 normal; ///< from the first
        std::optional<CushionTouch> touch = {};
        bool isPressed = true;
    };

    /// A ball's recent contacts.
    struct Rattle {
        double count = 0;
        double time = 0;
    };

    [[nodiscard]] bool isRattling(std::size_t ball, double time);
    void findContacts(bool withCushions);
    [[nodiscard]] PushProblem pushProblem() const;
    [[nodiscard]] bool collapse();
    void topple();
    void grip();
    void record(const Schedule::Next &next, Outcome &outcome);

    const Shot *m_shot = nullptr;
    const Resolver *m_resolver = nullptr;
    std::vector<Rattle> m_rattles; ///< by ball; empty until the shot is watched
    Gathering m_members;
    std::vector<Contact> m_contacts; ///< the members' links come first
    bool m_isAboutToGrip = false;
};

} // namespace baize
