#pragma once

#include "ai/opponent.h"
#include "director.h"

namespace baize::ui {

/// Takes the computer's turns: it thinks off the UI thread, lines the cue up where the player can see it, and strikes.
class Opponent : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool isThinking READ isThinking NOTIFY changed FINAL)

public:
    explicit Opponent(Director &director);

    [[nodiscard]] bool isThinking() const { return m_job.isBusy(); }

    /// Cuts short the lining up.
    Q_INVOKABLE void hurry();

signals:
    void changed();

private:
    void react();
    void think(Level level);
    void lineUp(const ai::Plan &plan, const Stroke &executed);
    void pause(int milliseconds, std::function<void()> then);

    Director &m_director;
    bool m_isActing = false;
    std::function<void(double share)> m_pose;
    std::function<void()> m_then;
    QVariantAnimation m_motion;
    LatestJob m_job;
};

} // namespace baize::ui
