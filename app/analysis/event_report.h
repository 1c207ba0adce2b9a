#pragma once

#include <baize/physics/profile.h>
#include <baize/physics/replay.h>

#include <optional>

namespace baize {

struct Force {
    double contactTime = 0; ///< s
    double average = 0;     ///< N
    double peak = 0;
    bool isEstimate = false; ///< the contact time is a typical one, and does not come from a model
};

/// What can be worked out about one event. Angles are in radians, and in plan.
struct EventReport {
    double impulse = 0;    ///< N s, on the ball that gets the most
    double energyLost = 0; ///< J; negative for the strike
    std::optional<Force> force;

    /// For a collision of two balls, the cut is the angle from the faster ball's path to the line of centres. The throw
    /// is the angle from that line to the push that the other ball gets, and is positive towards the faster ball's
    /// path.
    std::optional<double> cut;
    std::optional<double> thrown;

    /// At a cushion, the angles in and out are measured from its normal. The angle out is negative for a ball that
    /// comes back on the side that it came from.
    std::optional<double> angleIn;
    std::optional<double> angleOut;
};

/// Returns how long two balls that meet at 1 m/s stay in contact. This is the cluster model's figure, if it has one.
[[nodiscard]] double ballContactTime(const Profile &profile);

[[nodiscard]] EventReport analyse(const Replay &replay, const Event &event, double ballContactTime);

/// Where a shot's energy went, in joules. The parts add up to `supplied`.
struct EnergyBudget {
    double supplied = 0; ///< by the cue, and in balls that started moving
    double sliding = 0;
    double rolling = 0;
    double spinning = 0; ///< on the spot
    double balls = 0;
    double cushions = 0; ///< includes the rails and the pockets' backs
    double slate = 0;
    double carriedOff = 0; ///< into pockets and off the table
};

[[nodiscard]] EnergyBudget energyBudget(const Replay &replay);

} // namespace baize
