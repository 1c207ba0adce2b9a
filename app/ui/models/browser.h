#pragma once

#include "view_model.h"

#include <QDir>

namespace baize::ui {

/// The folder that the file page shows. Qt's own file dialog cannot be themed, and replaces files without asking.
class Browser : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString folder READ folder NOTIFY changed FINAL)
    Q_PROPERTY(QStringList suffixes MEMBER m_suffixes NOTIFY changed FINAL)
    Q_PROPERTY(QStringList entries READ entries NOTIFY changed FINAL)

public:
    using QObject::QObject;

    [[nodiscard]] QString folder() const { return m_folder.absolutePath(); }

    /// Folders come first, and end in a slash.
    [[nodiscard]] QStringList entries() const;

    /// Takes a name or a path. Goes into it if it is a folder, and returns nothing; otherwise returns the file's
    /// whole path, with the first of the suffixes if it is new and has none.
    Q_INVOKABLE QString enter(const QString &typed);

    Q_INVOKABLE static bool exists(const QString &path) { return QFileInfo::exists(path); }

signals:
    void changed();

private:
    QDir m_folder = QDir::current();
    QStringList m_suffixes;
};

} // namespace baize::ui
