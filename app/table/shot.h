#pragma once

#include "core/message.h"
#include "event_types.h"
#include "layout.h"

#include <baize/physics/profile.h>
#include <baize/physics/replay.h>

namespace baize {

constexpr std::size_t mostBalls = 10'000;

/// All that it takes to play a shot. A `baize-shot` file holds one.
struct ShotSetup {
    Layout layout;
    std::optional<Strike> strike;
    Profile physics;
    std::string name = {};
    std::string note = {};
    std::vector<Message> warnings = {}; ///< what its reader had to mend, or found odd

    [[nodiscard]] Shot shot() const { return layout.shot(strike); }
};

/// A shot and what came of it. A `baize-replay` file holds one.
struct PlayedShot {
    ShotSetup shot;
    Outcome outcome;

    [[nodiscard]] Replay replay() const { return {shot.shot(), shot.physics.constants, outcome}; }

    /// The cue ball as it leaves the tip. Empty unless one hit moved one ball, which a push or a double hit does not.
    [[nodiscard]] std::optional<BallState> launch() const
    {
        const auto strike = std::ranges::find(outcome.events, EventType::Strike, &Event::type);
        if (std::ranges::count(outcome.events, EventType::Strike, &Event::type) != 1 || strike->changeCount != 1)
            return std::nullopt;
        return outcome.changesOf(*strike).front().after;
    }
    /// Returns the id of the model that resolved an event. It is empty for a ball leaving the table, which needs no
    /// model.
    [[nodiscard]] std::string modelOf(const Event &event) const
    {
        const auto model = shot.physics.models.find(infoOf(event.type).role);
        return model == shot.physics.models.end() ? std::string() : model->second.id;
    }
};

} // namespace baize
