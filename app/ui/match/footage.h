#pragma once

#include "analysis/rotations.h"
#include "exit_path.h"

namespace baize::ui {

/// A shot as the eye sees it at any time, balls that drop into pockets or over the rail included.
class Footage {
public:
    struct Place {
        Vec3 position;
        Eigen::Matrix3d rotation; ///< since the ball was first put on the table
    };

    /// `rotations` are the balls' rotations at the start of the shot.
    Footage(std::shared_ptr<const PlayedShot> played, Rotations rotations);

    [[nodiscard]] const std::shared_ptr<const PlayedShot> &played() const { return m_played; }
    [[nodiscard]] const Layout &layout() const { return m_played->shot.layout; }
    [[nodiscard]] const Replay &replay() const { return m_replay; }
    [[nodiscard]] const std::map<std::size_t, ExitPath> &exits() const { return m_exits; }

    /// The footage lasts until the last ball has stopped, or dropped out of sight.
    [[nodiscard]] double duration() const { return m_duration; }

    /// Returns the footage of another run of the same shot.
    [[nodiscard]] Footage alongside(std::shared_ptr<const PlayedShot> run) const
    {
        return {std::move(run), m_rotations};
    }

    /// The place is empty for a ball that is out of sight.
    [[nodiscard]] std::optional<Place> placeOf(std::size_t ball, double time) const;

private:
    std::shared_ptr<const PlayedShot> m_played;
    Replay m_replay;
    Rotations m_rotations;
    std::map<std::size_t, ExitPath> m_exits;
    double m_duration;
};

} // namespace baize::ui
