#pragma once

#include <baize/physics/profile.h>
#include <baize/physics/simulator.h>

namespace baize {

enum class Law : std::uint8_t { Answers, Energy, Momentum, Mirror, Rotation, Containment, Termination };

[[nodiscard]] std::string_view nameOf(Law law);

struct Breach {
    Law law;
    std::string detail;
};

/// Returns a breach if the event adds energy or, between balls, loses momentum.
[[nodiscard]] std::optional<Breach> auditEvent(const Shot &shot, const Constants &constants, const Outcome &outcome,
                                               const Event &event);

/// Audits every event, and retraces the shot a radius at a time for balls that overlap or leave the table.
[[nodiscard]] std::optional<Breach> audit(const Shot &shot, const Profile &profile, const Outcome &outcome);

} // namespace baize
