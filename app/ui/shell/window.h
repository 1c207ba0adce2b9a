#pragma once

#include "app.h"

#include <QQmlApplicationEngine>

class QQuickWindow;

namespace baize::ui {

/// The game's window, shown. Destroy it before its App.
class Window {
public:
    enum class Size : std::uint8_t {
        ToFit, ///< no larger than its screen has room for
        Usual, ///< 1280 × 720 on any screen
    };

    explicit Window(App &app, Size size = Size::ToFit);

    /// Returns null if the QML could not be loaded; Qt has then said why.
    [[nodiscard]] QQuickWindow *get() const;

private:
    QQmlApplicationEngine m_engine;
};

} // namespace baize::ui
