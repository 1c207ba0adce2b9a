#pragma once

#include "app.h"

#include <QQmlApplicationEngine>

class QQuickWindow;

namespace baize::ui {

/// The game's window, shown. Destroy it before its App.
class Window {
public:
    explicit Window(App &app);

    /// Null when the QML could not be loaded; Qt has then said why.
    [[nodiscard]] QQuickWindow *get() const;

private:
    QQmlApplicationEngine m_engine;
};

/// The quality to start from on this machine's renderer, or why it cannot draw the game.
[[nodiscard]] Result<Quality> probeGraphics();

} // namespace baize::ui
