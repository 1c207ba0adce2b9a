#pragma once

#include "ui/practice/practice_table.h"

namespace baize::ui {

/// Which shot is being inspected, and which of its balls and events. It is open for as long as that shot is showing.
/// It keeps the shot itself, so what it says holds together whatever has become of the table.
class Inspector : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool isOpen READ isOpen NOTIFY shotChanged FINAL)
    Q_PROPERTY(bool isCoaching READ isCoaching NOTIFY shotChanged FINAL)
    Q_PROPERTY(int shotNumber READ shotNumber NOTIFY shotChanged FINAL)
    Q_PROPERTY(int shotCount READ shotCount NOTIFY shotChanged FINAL)
    Q_PROPERTY(QString ruling READ ruling NOTIFY shotChanged FINAL)
    Q_PROPERTY(bool isFoul READ isFoul NOTIFY shotChanged FINAL)
    Q_PROPERTY(QStringList balls READ balls NOTIFY shotChanged FINAL)
    Q_PROPERTY(int ball READ ball WRITE chooseBall NOTIFY ballChanged FINAL)

public:
    Inspector(const TableState &table, Playback &playback, PracticeTable &practice, Notices &notices);

    [[nodiscard]] bool isOpen() const { return m_footage != nullptr; }

    /// Whether the inspector shows what the coach has to say, in place of the physics.
    [[nodiscard]] bool isCoaching() const { return m_isCoaching; }
    /// Returns the index of the match's step that the inspected shot led to.
    [[nodiscard]] std::size_t step() const { return m_step; }
    /// The footage is null while the inspector is closed.
    [[nodiscard]] const std::shared_ptr<const Footage> &footage() const { return m_footage; }

    /// Another run of the same shot, played alongside. Null if there is none.
    [[nodiscard]] const std::shared_ptr<const Footage> &ghost() const { return m_ghost; }

    // Call played(), layout() and duration() only while the inspector is open.
    [[nodiscard]] const PlayedShot &played() const { return *m_footage->played(); }
    [[nodiscard]] const Layout &layout() const { return m_footage->layout(); }
    [[nodiscard]] double duration() const { return std::max(m_footage->duration(), m_ghost ? m_ghost->duration() : 0); }

    [[nodiscard]] double time() const { return m_playback.time(); }
    [[nodiscard]] int shotNumber() const { return static_cast<int>(m_shotNumber); }
    [[nodiscard]] int shotCount() const { return static_cast<int>(m_shotCount); }
    [[nodiscard]] QString ruling() const { return m_ruling.words; }
    [[nodiscard]] bool isFoul() const { return m_ruling.isFoul; }
    [[nodiscard]] QStringList balls() const;
    [[nodiscard]] int ball() const { return static_cast<int>(m_ball); }

    /// Returns the event that was picked, until the time moves. After that it is the latest event to have happened.
    [[nodiscard]] std::optional<std::size_t> currentEvent() const { return m_event; }

    void chooseBall(int ball);
    void goTo(std::size_t event);
    void seek(double time) { m_playback.seek(time); }

    /// Sets the run to play alongside. Null takes the ghost away, as does turning to another shot.
    void setGhost(std::shared_ptr<const PlayedShot> run);

    /// Opens the inspector on the last shot.
    void open();
    void openAndPlay();
    void openAtFirstShot();
    /// Plays the shot that led to this step of the match.
    void playAt(std::size_t step);
    /// Opens the coach's view of the shot that led to this step, before the stroke.
    void coachAt(std::size_t step);
    /// Opens the coach's view of the last shot that a person played.
    void coachLastShot();
    /// Switches from the physics to the coach or back, on the same shot.
    void toggleCoaching();
    void close() { m_playback.finish(); }
    /// Turns to the next shot, or to the one before if `by` is negative.
    void turnShot(int by);

    /// Opens if need be, and goes to the event that decided the ruling.
    void showRuling();

    /// Takes the stroke to the practice table. The balls are where they started if `isFromStart`, and otherwise where
    /// they are now.
    void playFromHere(bool isFromStart);

signals:
    /// The inspector has opened, closed or turned to another shot.
    void shotChanged();
    void ghostChanged();
    void ballChanged();
    void eventChanged();
    void timeChanged();

private:
    void show(std::size_t step, double time);
    void followTime();
    void leave();

    const TableState &m_table;
    Playback &m_playback;
    PracticeTable &m_practice;
    Notices &m_notices;
    bool m_isCoaching = false;
    std::size_t m_step = 0; ///< the index of the inspected shot's step in the match
    std::size_t m_shotNumber = 1;
    std::size_t m_shotCount = 0;
    std::shared_ptr<const Footage> m_footage;
    std::shared_ptr<const Footage> m_ghost;
    struct {
        QString words;
        bool isFoul = false;
        std::optional<std::size_t> event;
    } m_ruling;
    std::size_t m_ball = 0;
    std::optional<std::size_t> m_event;
};

} // namespace baize::ui
