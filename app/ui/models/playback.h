#pragma once

#include "play/session.h"
#include "ui/scene/exit_path.h"
#include "view_model.h"

#include <QElapsedTimer>
#include <QVariantAnimation>

namespace baize::ui {

/// A shot on screen, at a time that follows the clock or the replay bar.
class Playback : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool hasShot READ hasShot NOTIFY shotChanged FINAL)
    Q_PROPERTY(double duration READ duration NOTIFY shotChanged FINAL)
    Q_PROPERTY(QVariantList marks READ marks NOTIFY shotChanged FINAL)
    Q_PROPERTY(bool isShowing READ isShowing NOTIFY stateChanged FINAL)
    Q_PROPERTY(bool isPlaying READ isPlaying NOTIFY stateChanged FINAL)
    Q_PROPERTY(double time READ time NOTIFY timeChanged FINAL)

public:
    /// The cue takes this long to reach the ball, at time zero.
    static constexpr double leadIn = 0.18; // s

    struct Place {
        Vec3 position;
        Eigen::Matrix3d rotation; ///< since the ball was first put on the table
    };

    Playback();

    /// `rotations` are the balls' at the start. Null unloads.
    void load(std::shared_ptr<const ReplayFile> shot, const Rotations &rotations = {});

    [[nodiscard]] const std::shared_ptr<const ReplayFile> &shot() const { return m_shot; }
    [[nodiscard]] const Replay *replay() const { return m_replay.get(); }
    [[nodiscard]] bool hasShot() const { return m_shot != nullptr; }

    /// Until the last ball has stopped, or dropped out of sight.
    [[nodiscard]] double duration() const { return m_duration; }

    /// When each pot happens.
    [[nodiscard]] QVariantList marks() const;

    /// The scene shows the shot, and not the table as it stands.
    [[nodiscard]] bool isShowing() const { return m_isShowing; }
    [[nodiscard]] bool isPlaying() const { return m_frames.state() == QAbstractAnimation::Running; }
    [[nodiscard]] double time() const { return m_time; }

    /// Empty for a ball that is out of sight.
    [[nodiscard]] std::optional<Place> placeOf(std::size_t ball) const;

    Q_INVOKABLE void restart();
    Q_INVOKABLE void togglePause();

    /// Shows that moment, and stays there.
    Q_INVOKABLE void seek(double time);

    /// Back to the table as it stands.
    Q_INVOKABLE void finish();

signals:
    void shotChanged();
    void stateChanged();
    void timeChanged();

private:
    void playFrom(double time);
    void show(double time);

    std::shared_ptr<const ReplayFile> m_shot;
    std::unique_ptr<Replay> m_replay;
    std::vector<Eigen::Matrix3d> m_rotations;
    std::map<std::size_t, ExitPath> m_exits;
    double m_duration = 0;
    double m_time = 0;
    bool m_isShowing = false;
    double m_startedAt = 0;
    QElapsedTimer m_clock;
    QVariantAnimation m_frames; ///< only says when a frame is due; the time comes from the clock
};

} // namespace baize::ui
