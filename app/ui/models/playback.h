#pragma once

#include "ui/scene/footage.h"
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
    Q_PROPERTY(bool isReversed MEMBER m_isReversed NOTIFY stateChanged FINAL)
    Q_PROPERTY(bool isLooping MEMBER m_isLooping NOTIFY stateChanged FINAL)
    Q_PROPERTY(int gear READ gear WRITE setGear NOTIFY stateChanged FINAL)
    Q_PROPERTY(QStringList speeds READ speeds CONSTANT FINAL)
    Q_PROPERTY(double time READ time NOTIFY timeChanged FINAL)

public:
    /// The cue takes this long to reach the ball, at time zero.
    static constexpr double leadIn = 0.18; // s

    Playback();

    /// `rotations` are the balls' at the start. Null unloads.
    void load(std::shared_ptr<const PlayedShot> shot, const Rotations &rotations = {});

    /// Another run of the same shot, played alongside. Null takes it away, as does loading another shot.
    void loadGhost(std::shared_ptr<const PlayedShot> shot);

    /// While held, reaching the end pauses. Speed, direction and looping last only as long as the hold.
    void hold(bool isHeld);

    [[nodiscard]] const std::optional<Footage> &footage() const { return m_footage; }
    [[nodiscard]] const std::optional<Footage> &ghost() const { return m_ghost; }
    [[nodiscard]] bool hasShot() const { return m_footage.has_value(); }
    [[nodiscard]] double duration() const;

    /// When each pot happens.
    [[nodiscard]] QVariantList marks() const;

    /// The scene shows the shot, and not the table as it stands.
    [[nodiscard]] bool isShowing() const { return m_isShowing; }
    [[nodiscard]] bool isPlaying() const { return m_frames.state() == QAbstractAnimation::Running; }
    [[nodiscard]] bool isAtLifeSpeed() const { return m_speed == 1 && !m_isReversed; }
    [[nodiscard]] double time() const { return m_time; }
    [[nodiscard]] static QStringList speeds();
    [[nodiscard]] int gear() const; ///< index into speeds()
    void setGear(int gear);

    Q_INVOKABLE void restart();
    Q_INVOKABLE void togglePause(bool isReversed = false);

    /// Shows that moment, and stays there.
    Q_INVOKABLE void seek(double time);

    /// Back to the table as it stands.
    Q_INVOKABLE void finish();

signals:
    void shotChanged();
    void stateChanged();
    void timeChanged();

private:
    void tick();
    void playFrom(double time);
    void show(double time);

    std::optional<Footage> m_footage;
    std::optional<Footage> m_ghost;
    Rotations m_rotations;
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
