#pragma once

#include "footage.h"
#include "ui/kit/view_model.h"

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
    Q_PROPERTY(bool isReversed MEMBER m_isReversed NOTIFY stateChanged FINAL)
    Q_PROPERTY(bool isLooping READ isLooping NOTIFY stateChanged FINAL)
    Q_PROPERTY(int gear READ gear WRITE setGear NOTIFY stateChanged FINAL)
    Q_PROPERTY(QStringList speeds READ speeds CONSTANT FINAL)
    Q_PROPERTY(double time READ time NOTIFY timeChanged FINAL)

public:
    /// The cue takes this long to reach the ball, at time zero.
    static constexpr double leadIn = 0.18; // s

    Playback();

    /// Makes a shot ready to replay, in place of whatever was showing. Null unloads the shot.
    void load(std::shared_ptr<const Footage> footage);

    /// Plays a shot from the cue's last swing, and finishes at its end.
    void play(std::shared_ptr<const Footage> footage);

    /// Shows a shot at that moment, and holds it on screen until finish(). The speed, direction and looping also last
    /// until then.
    void hold(std::shared_ptr<const Footage> footage, double time);

    /// Sets another run of the held shot, to be played alongside. Null takes the ghost away.
    void setGhost(std::shared_ptr<const Footage> ghost);

    [[nodiscard]] const std::shared_ptr<const Footage> &footage() const { return m_footage; }
    [[nodiscard]] const std::shared_ptr<const Footage> &ghost() const { return m_ghost; }
    [[nodiscard]] bool hasShot() const { return m_footage != nullptr; }
    [[nodiscard]] double duration() const;

    /// Returns the time of each pot.
    [[nodiscard]] QVariantList marks() const;

    /// Whether the scene shows the shot, and not the table as it stands.
    [[nodiscard]] bool isShowing() const { return m_isShowing; }
    [[nodiscard]] bool isPlaying() const { return m_frames.state() == QAbstractAnimation::Running; }
    [[nodiscard]] bool isHeld() const { return m_isHeld; }
    [[nodiscard]] bool isAtLifeSpeed() const { return m_speed == 1 && !m_isReversed; }
    [[nodiscard]] bool isLooping() const { return m_isLooping; }
    [[nodiscard]] double time() const { return m_time; }
    [[nodiscard]] static QStringList speeds();
    [[nodiscard]] int gear() const; ///< index into speeds()
    void setGear(int gear);

    void toggleLooping();
    void restart();
    void togglePause(bool isReversed = false);

    /// Shows that moment, and stays there.
    Q_INVOKABLE void seek(double time);

    /// Shows a moment and stays there, as seek() does, but the moment may be before the stroke or after the end.
    void freezeAt(double time);

    /// Goes back to showing the table as it stands.
    void finish();

signals:
    void shotChanged();
    void stateChanged();
    void timeChanged();

private:
    void tick();
    void playFrom(double time);
    void show(double time);

    std::shared_ptr<const Footage> m_footage;
    std::shared_ptr<const Footage> m_ghost;
    double m_time = 0;
    double m_speed = 1;
    bool m_isShowing = false;
    bool m_isHeld = false;
    bool m_isReversed = false;
    bool m_isLooping = false;

    double m_startedAt = 0;
    QElapsedTimer m_clock;
    QVariantAnimation m_frames; ///< only says when a frame is due; the time comes from the clock
};

} // namespace baize::ui
