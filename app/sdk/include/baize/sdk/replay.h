#pragma once

#include "shot.h"

namespace baize::sdk {

struct Contact {
    double time = 0;
    std::string ball;
    std::string feature; ///< the id of the cushion or the pocket
};

struct ReplayData;

/// A shot and what came of it. It opens and plays without its plugins.
class BAIZE_SDK_EXPORT Replay : public Handle<ReplayData> {
public:
    using Handle::Handle;

    [[nodiscard]] static Replay fromJson(std::string_view text);
    [[nodiscard]] static Replay load(const std::filesystem::path &file);

    /// The events and the final states, with the balls by their place in ids().
    [[nodiscard]] const Outcome &outcome() const &;
    [[nodiscard]] Outcome outcome() const && { return outcome(); }
    [[nodiscard]] std::vector<std::string> ids() const;

    /// Returns the id of what the event with this index hit, or an empty string.
    [[nodiscard]] std::string featureOf(std::size_t event) const;

    /// The first ball that the struck ball met.
    [[nodiscard]] std::optional<Contact> firstContact() const;
    [[nodiscard]] std::vector<Contact> cushions() const;
    [[nodiscard]] std::vector<Contact> pots() const;

    /// A time outside the shot gives the state at the shot's start or end.
    [[nodiscard]] BallState stateAt(std::size_t ball, double time) const;

    /// The models and constants that the shot ran under, as a profile.
    [[nodiscard]] std::string physicsJson() const;

    // shot() and after() need the plugins.
    [[nodiscard]] Shot shot() const;
    /// Returns the balls where they stopped, ready for another stroke.
    [[nodiscard]] Shot after() const;

    [[nodiscard]] std::string toJson() const;
    [[nodiscard]] std::string toSvg() const;
    /// One web page that plays the shot, and needs no network.
    [[nodiscard]] std::string toHtml() const;
    [[nodiscard]] std::string toCsv() const;
    /// What it takes to draw the shot from above: the `table`, the `balls` with their looks, and the `stretches` of
    /// their paths, each with one motion. Its form may change between releases.
    [[nodiscard]] std::string drawingJson() const;
    void save(const std::filesystem::path &file) const;
};

[[nodiscard]] BAIZE_SDK_EXPORT Replay simulate(const Shot &shot, const Control &control = {});

} // namespace baize::sdk
