#pragma once

#include "analysis/rotations.h"
#include "match/stalemate.h"
#include "play/match_controller.h"
#include "playback.h"

namespace baize::ui {

/// The match as the window shows it. That is the controller's snapshot, except while a shot is first watched: the
/// table is then as it was before, so that the ruling does not spoil the shot. It sets every field before it signals.
class TableState : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(Phase phase READ phase NOTIFY changed FINAL)
    Q_PROPERTY(bool canStroke READ canStroke NOTIFY changed FINAL)
    Q_PROPERTY(bool isPractice READ isPractice NOTIFY changed FINAL)
    Q_PROPERTY(bool isDrill READ isDrill NOTIFY changed FINAL)
    Q_PROPERTY(bool isMatch READ isMatch NOTIFY changed FINAL)
    Q_PROPERTY(bool hasAllAids READ hasAllAids NOTIFY changed FINAL)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed FINAL)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed FINAL)
    Q_PROPERTY(bool canRetry READ canRetry NOTIFY changed FINAL)
    Q_PROPERTY(bool canRackAgain READ canRackAgain NOTIFY changed FINAL)

public:
    enum Phase {
        Aiming,
        Placing, ///< as Aiming, but the arrow keys move the ball in hand
        Editing,
        Watching,
        Choosing,
        Over,
        Waiting, ///< for the computer
    };
    Q_ENUM(Phase)

    /// What the player's hands are doing, when the shot is theirs.
    enum class Mode : std::uint8_t { Aim, Place, Edit };

    TableState(const MatchController &match, Playback &playback);

    [[nodiscard]] const SnapshotPtr &snapshot() const { return m_snapshot; }
    [[nodiscard]] const MatchHistory &history() const { return m_snapshot->history; }
    [[nodiscard]] const MatchSetup &setup() const { return m_snapshot->setup(); }
    [[nodiscard]] const std::shared_ptr<const Physics> &physics() const { return m_snapshot->physics; }

    // As shown.
    [[nodiscard]] std::size_t shownStep() const { return history().cursor() - (m_isLive ? 1 : 0); }
    [[nodiscard]] const Standing &standing() const { return history().at(shownStep())->standing; }
    [[nodiscard]] const Rack &rack() const { return standing().rack(); }
    [[nodiscard]] const Layout &layout() const { return rack().layout; }
    [[nodiscard]] const Turn &turn() const { return m_turn; }
    [[nodiscard]] const Rotations &rotations() const { return m_rotations.at(shownStep()); }
    [[nodiscard]] bool isHardBreak() const { return m_snapshot->game().isHardBreak(rack()); }

    [[nodiscard]] Phase phase() const;
    [[nodiscard]] bool canStroke() const { return phase() == Aiming || phase() == Placing; }
    [[nodiscard]] bool isShotLive() const { return m_isLive; }
    [[nodiscard]] bool isSimulating() const { return m_snapshot->phase == Snapshot::Phase::Simulating; }
    [[nodiscard]] bool isPractice() const { return m_snapshot->game().info().isFreePlay; }
    [[nodiscard]] bool isDrill() const { return rack().drill != nullptr; }
    [[nodiscard]] bool isMatch() const { return m_snapshot->game().info().players == 2; }
    [[nodiscard]] bool hasAllAids() const { return setup().aids == Aids::Casual; }
    [[nodiscard]] bool canUndo() const { return hasAllAids() && !isDrill() && history().canUndo(); }
    [[nodiscard]] bool canRedo() const { return history().canRedo(); }
    [[nodiscard]] bool canRetry() const { return isPractice() && history().step().shotCount > 0; }
    [[nodiscard]] bool canRackAgain() const { return baize::canRackAgain(setup(), standing()); }
    [[nodiscard]] bool canMove(std::size_t ball) const;

    /// The step that redo would lead to, or null.
    [[nodiscard]] const MatchStep *undoneStep() const;

    /// Of a step that has a shot.
    [[nodiscard]] std::shared_ptr<const Footage> footageOf(std::size_t step,
                                                           std::shared_ptr<const PlayedShot> shot) const;

    /// Only a practice table can be edited.
    void setMode(Mode mode);

signals:
    /// The table is at another step, so a fresh stroke is due. changed() follows.
    void arrived();
    void changed();

private:
    [[nodiscard]] bool startsByPlacing() const;
    void follow(const SnapshotPtr &snapshot);
    void followPlayback();
    void arrive();
    void loadLastShot();

    Playback &m_playback;
    SnapshotPtr m_snapshot;
    Turn m_turn;
    RotationLog m_rotations;
    Mode m_mode = Mode::Aim;
    bool m_isLive = false;
};

} // namespace baize::ui
