#include "browser.h"

namespace baize::ui {

QStringList Browser::entries() const
{
    QStringList names;
    for (const QFileInfo &file :
         m_folder.entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::DirsFirst | QDir::IgnoreCase)) {
        if (file.isDir() || m_suffixes.contains(file.suffix(), Qt::CaseInsensitive))
            names << file.fileName() + (file.isDir() ? "/" : "");
    }
    return names;
}

QString Browser::enter(const QString &typed)
{
    const bool isFromHome = typed == u"~" || typed.startsWith(u"~/");
    const QFileInfo file(
        QDir::cleanPath(m_folder.absoluteFilePath(isFromHome ? QDir::homePath() + typed.mid(1) : typed)));
    if (!file.isDir())
        return file.filePath() + (file.exists() || !file.suffix().isEmpty() ? QString() : "." + m_suffixes.value(0));
    m_folder = QDir(file.filePath());
    emit changed();
    return {};
}

} // namespace baize::ui
