#pragma once

#include <QLocale>
#include <QTranslator>

namespace baize::ui {

/// While it lives, the game speaks the locale's language, if there is a baize_<language>.qm for it. Make it before
/// the App.
class Translations {
public:
    /// The player's own, and then those that came with the game.
    [[nodiscard]] static QStringList usualFolders();

    explicit Translations(const QLocale &locale = {}, const QStringList &folders = usualFolders());

private:
    QTranslator m_game;
    QTranslator m_qt; ///< for the names of keys
    QTranslator m_dialogs;
};

} // namespace baize::ui
