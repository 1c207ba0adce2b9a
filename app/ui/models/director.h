#pragma once

#include "ai/rehearsal.h"
#include "calls.h"
#include "latest_job.h"
#include "physics_settings.h"
#include "playback.h"

namespace baize::ui {

/// Takes a session through its turns: stroke, simulation, ruling, playback.
class Director : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(Phase phase READ phase NOTIFY phaseChanged FINAL)
    Q_PROPERTY(bool canStroke READ canStroke NOTIFY phaseChanged FINAL)
    Q_PROPERTY(bool isPractice READ isPractice NOTIFY tableChanged FINAL)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY tableChanged FINAL)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY tableChanged FINAL)
    Q_PROPERTY(bool canRetry READ canRetry NOTIFY tableChanged FINAL)
    Q_PROPERTY(bool hasOwnPhysics READ hasOwnPhysics NOTIFY tableChanged FINAL)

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

    struct Parts {
        Aim &aim;
        Calls &calls;
        Playback &playback;
        PhysicsSettings &physics;
        Notices &notices;
    };

    Director(const Parts &parts, Session session);

    [[nodiscard]] const Parts &parts() const { return m_parts; }
    [[nodiscard]] const Session &session() const { return m_session; }

    /// While a shot is first watched, the standing before it, so that the ruling does not spoil it.
    [[nodiscard]] const Standing &shownStanding() const;
    [[nodiscard]] bool isShotLive() const { return m_isLive; }
    [[nodiscard]] bool isSimulating() const { return m_job.isBusy(); }
    [[nodiscard]] std::shared_ptr<const Physics> physics() const
    {
        return m_ownPhysics ? m_ownPhysics : m_parts.physics.physics();
    }

    [[nodiscard]] Phase phase() const;
    [[nodiscard]] bool canStroke() const { return phase() == Aiming || phase() == Placing; }
    [[nodiscard]] bool isPractice() const { return m_session.isPractice(); }
    [[nodiscard]] bool canUndo() const { return m_session.canUndo(); }
    [[nodiscard]] bool canRedo() const { return m_session.canRedo(); }
    [[nodiscard]] bool canRetry() const { return isPractice() && m_session.lastShot(); }
    [[nodiscard]] bool hasOwnPhysics() const { return m_ownPhysics != nullptr; }

    /// The table as it stands, with the stroke that is lined up if there is a ball at rest to strike.
    [[nodiscard]] ShotSetup aimedShot() const;

    /// `ownPhysics` comes from a file, and holds in place of the player's until they change theirs.
    void begin(Session session, std::shared_ptr<const Physics> ownPhysics = nullptr);

    /// Sets a shot up on the practice table with its stroke ready, under its own physics if the plugins are here.
    void practise(const ShotSetup &file);

    void loadLastShot();

    /// Plays exactly this, whatever the aim.
    void play(const std::optional<Strike> &strike, const Call &call = {});

    /// Sets the ball in hand, the cue and the call as a plan has them.
    void lineUp(const ai::Plan &plan);

    /// For whoever's choice it is.
    void takeOption(std::size_t option);

    /// Takes a shot that was simulated already.
    void adopt(PlayedShot shot);

    /// In practice.
    void rearrange(Layout layout, std::size_t cueBall, const QString &caption, bool isBreak = false);
    void setEditing(bool isEditing);

    [[nodiscard]] bool canMove(std::size_t ball) const;
    void moveBall(std::size_t ball, const Vec3 &wanted);

    Q_INVOKABLE void shoot();
    Q_INVOKABLE void choose(int option);
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    Q_INVOKABLE void retry();
    Q_INVOKABLE void replay();
    Q_INVOKABLE void concede();
    Q_INVOKABLE void togglePlacing();
    Q_INVOKABLE void useMyPhysics();

signals:
    void phaseChanged();

    /// Anything about the session: a ball moved, a step taken, a ruling revealed.
    void tableChanged();

    /// The history or its cursor changed, so there is something to save.
    void stepped();
    void begun();

private:
    void take(MatchStep step);
    void arrive();
    void showTable();
    void refuse(const QString &reason) const { emit m_parts.notices.remarked(reason); }

    Parts m_parts;
    Session m_session;
    std::shared_ptr<const Physics> m_ownPhysics;
    bool m_isLive = false;
    bool m_isStuck = false; ///< a model failed, so the computer waits for other physics before it tries again
    bool m_isPlacing = false;
    bool m_isEditing = false;
    LatestJob m_job;
};

} // namespace baize::ui
