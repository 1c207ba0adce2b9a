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

/// Why the game cannot be drawn here.
enum class NoGraphics : std::uint8_t { NoDisplay, NoOpenGl, SoftwareBackend };

/// The quality to start from on this machine's renderer.
[[nodiscard]] tl::expected<Quality, NoGraphics> probeGraphics();

} // namespace baize::ui
