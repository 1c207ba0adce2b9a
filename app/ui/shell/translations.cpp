#include "translations.h"

#include "library/saves.h"

#include <QCoreApplication>
#include <QLibraryInfo>

namespace baize::ui {

QStringList Translations::usualFolders()
{
    return {Saves::usualFolders().data + "/translations",
            QCoreApplication::applicationDirPath() + "/../share/baize/translations"};
}

Translations::Translations(const QLocale &locale, const QStringList &folders)
{
    const auto install = [&](QTranslator &translator, const char *name, const QString &folder) {
        return translator.load(locale, name, "_", folder) && QCoreApplication::installTranslator(&translator);
    };
    // Qt's own words follow ours, so that the game is never in two languages.
    if (std::ranges::any_of(folders, [&](const QString &folder) { return install(m_game, "baize", folder); })) {
        install(m_qt, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        install(m_dialogs, "qtdeclarative", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }
}

QString Translations::SharedTranslator::translate(const char *context, const char *text, const char *comment,
                                                  int count) const
{
    const std::scoped_lock lock(m_turn);
    return QTranslator::translate(context, text, comment, count);
}

} // namespace baize::ui
