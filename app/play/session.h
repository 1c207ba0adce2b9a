#pragma once

#include "files/match_file.h"

namespace baize {

/// How each ball has turned since it was first put on the table, by id.
using Rotations = std::map<std::string, Eigen::Matrix3d>;

[[nodiscard]] Eigen::Matrix3d rotationOf(const Rotations &rotations, const std::string &id);

/// A match or a practice table, with its history. Undo is a cursor over the steps.
class Session {
public:
    explicit Session(MatchFile file);
    [[nodiscard]] static Session match(const MatchSetup &setup);
    [[nodiscard]] static Session practice(Layout layout, std::size_t cueBall, std::string caption,
                                          bool isBreak = false);

    [[nodiscard]] const MatchFile &file() const { return m_file; }
    [[nodiscard]] const MatchSetup &setup() const { return m_file.setup; }
    [[nodiscard]] bool isPractice() const { return m_file.setup.game == nullptr; }
    [[nodiscard]] const MatchStep &step() const { return m_file.steps[m_file.cursor]; }
    [[nodiscard]] const Standing &standing() const { return step().standing; }
    [[nodiscard]] const Layout &layout() const { return standing().rack().layout; }
    [[nodiscard]] const Rotations &rotations(std::size_t step) const { return m_rotations[step]; }

    [[nodiscard]] Turn turn() const { return turnIn(standing().rack()); }
    [[nodiscard]] Turn turnIn(const Rack &rack) const { return baize::turnIn(setup(), rack); }

    /// The level of the computer whose shot or choice it is, if it is a computer's.
    [[nodiscard]] std::optional<Level> computerUp() const
    {
        return standing().rack().winner ? std::nullopt : setup().computers.at(standing().rack().turn);
    }

    /// No choice is pending, and the rack is not over.
    [[nodiscard]] bool awaitsShot() const;

    /// The index of the step that the latest shot, up to the cursor, led to.
    [[nodiscard]] std::optional<std::size_t> lastShot() const;

    /// Drops whatever was undone.
    void push(MatchStep step);

    [[nodiscard]] bool canUndo() const { return m_file.cursor > 0; }
    [[nodiscard]] bool canRedo() const { return m_file.cursor + 1 < m_file.steps.size(); }
    void undo();
    void redo();

    /// Moves a ball to the nearest place that it may go. This is no step of its own.
    void moveBall(std::size_t ball, const Vec3 &wanted);

    /// In practice: a step in which the balls are rearranged.
    void rearrange(Layout layout, std::size_t cueBall, std::string caption, bool isBreak = false);

private:
    void addRotations(const MatchStep &step);

    MatchFile m_file;
    std::vector<Rotations> m_rotations; ///< one for each step
};

} // namespace baize
