#pragma once

#include "director.h"

namespace baize::ui {

/// Which shot is being inspected, and which of its balls and events. It is open for as long as that shot is showing.
class Inspector : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool isOpen READ isOpen NOTIFY shotChanged FINAL)
    Q_PROPERTY(int shotNumber READ shotNumber NOTIFY shotChanged FINAL)
    Q_PROPERTY(int shotCount READ shotCount NOTIFY shotChanged FINAL)
    Q_PROPERTY(QString ruling READ ruling NOTIFY shotChanged FINAL)
    Q_PROPERTY(bool isFoul READ isFoul NOTIFY shotChanged FINAL)
    Q_PROPERTY(QStringList balls READ balls NOTIFY shotChanged FINAL)
    Q_PROPERTY(int ball READ ball WRITE chooseBall NOTIFY ballChanged FINAL)

public:
    explicit Inspector(Director &director);

    [[nodiscard]] bool isOpen() const { return m_file != nullptr; }

    // These three are for when it is open.
    [[nodiscard]] const PlayedShot &file() const { return *m_file; }
    [[nodiscard]] const Footage &footage() const { return *m_playback.footage(); }
    [[nodiscard]] const Layout &layout() const { return m_file->shot.layout; }

    [[nodiscard]] Playback &playback() const { return m_playback; }
    [[nodiscard]] int shotNumber() const { return static_cast<int>(m_shot) + 1; }
    [[nodiscard]] int shotCount() const { return static_cast<int>(m_steps.size()); }
    [[nodiscard]] QString ruling() const { return toQt(m_verdict.ruling); }
    [[nodiscard]] bool isFoul() const { return m_verdict.isFoul; }
    [[nodiscard]] QStringList balls() const;
    [[nodiscard]] QString nameOf(std::size_t ball) const;
    [[nodiscard]] int ball() const { return static_cast<int>(m_ball); }

    /// The one that was picked, until the time moves; then the latest to have happened.
    [[nodiscard]] std::optional<std::size_t> currentEvent() const { return m_event; }

    void chooseBall(int ball);
    void goTo(std::size_t event);

    /// On the last shot.
    Q_INVOKABLE void open();
    Q_INVOKABLE void close() { m_playback.finish(); }
    Q_INVOKABLE void turnShot(int by);

    /// Opens if need be, and goes to the event that decided the ruling.
    Q_INVOKABLE void showRuling();

    /// Takes the stroke to the practice table, with the balls where they started, or else where they are now.
    Q_INVOKABLE void playFromHere(bool isFromStart);

signals:
    void shotChanged();
    void ballChanged();
    void eventChanged();

private:
    void show(std::size_t shot);
    void followTime();
    void leave();

    Director &m_director;
    Playback &m_playback;
    std::vector<std::size_t> m_steps; ///< those of the session that have a shot
    std::size_t m_shot = 0;           ///< index into those
    std::shared_ptr<const PlayedShot> m_file;
    struct {
        std::string ruling;
        bool isFoul = false;
        std::optional<std::size_t> event;
    } m_verdict;
    std::size_t m_ball = 0;
    std::optional<std::size_t> m_event;
};

} // namespace baize::ui
