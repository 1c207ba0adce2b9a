#pragma once

#include <QLocale>
#include <QTranslator>

#include <mutex>

namespace baize::ui {

/// While it lives, the game speaks the locale's language, if there is a baize_<language>.qm for it. Make it before
/// the App.
class Translations {
public:
    /// Returns the player's own folder of translations, and then those that came with the game.
    [[nodiscard]] static QStringList usualFolders();

    explicit Translations(const QLocale &locale = {}, const QStringList &folders = usualFolders());

private:
    /// Threads take turns, since Qt 6.10 gives no translation to one that asks while another is asking.
    class SharedTranslator : public QTranslator {
    public:
        QString translate(const char *context, const char *text, const char *comment, int count) const override;

    private:
        mutable std::mutex m_turn;
    };

    SharedTranslator m_game;
    SharedTranslator m_qt; ///< for the names of keys
    SharedTranslator m_dialogs;
};

} // namespace baize::ui
