#pragma once

#include "aim_window.h"
#include "table/shot.h"

namespace baize::coach {

/// What turns a ball from the line that plain geometry gives it.
struct Effects {
    bool thrown = true; ///< friction between the balls
    bool swerve = true; ///< the cue ball's spin about its own path
    bool squirt = true; ///< the cue ball's leaving the tip off the line of the cue
};

/// How often the ball to be potted met the jaws of its pocket, and any other cushion.
struct Knocks {
    int jaws = 0;
    int cushions = 0;
    bool isJawFirst = false;
};

[[nodiscard]] Knocks knocksIn(const Outcome &outcome, const Table &table, const ai::Idea &pot);

/// Runs one shot again with something taken away. It throws a Failure when a model fails.
class Rerun {
public:
    /// Every argument must outlive the rerun.
    Rerun(const PlayedShot &played, const Resolver &resolver, const ai::Idea &pot);

    /// The direction in which the pot's first ball sets out with only these effects. Empty if it is not hit first.
    [[nodiscard]] std::optional<double> sendWith(Effects effects);
    /// Whether the pot's ball drops from the same stroke, if the cloth is level and has no nap.
    [[nodiscard]] bool dropsOnLevelCloth();

private:
    const Outcome &run(const Shot &shot, const Resolver &resolver, bool stopsAtContact);

    const PlayedShot &m_played;
    const Resolver &m_resolver;
    const ai::Idea &m_pot;
    std::size_t m_cueBall;
    Simulator m_simulator;
};

} // namespace baize::coach
