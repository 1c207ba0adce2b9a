#pragma once

#include "core/error.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariantList>

namespace baize {

/// Thrown when SQLite finds that the file is not as it wrote it.
struct DamagedDatabase : Failure {
    using Failure::Failure;
};

/// A connection to an SQLite file, for one piece of work on one thread. Its functions throw a Failure. Whatever has not
/// been committed when it is destroyed is undone.
class Database {
public:
    explicit Database(const QString &path);
    ~Database();
    Database(const Database &) = delete;
    Database &operator=(const Database &) = delete;

    /// `values` fill the statement's question marks.
    void run(const QString &statement, const QVariantList &values = {}) const;

    /// Hands over each row until `take` returns false.
    void each(const QString &statement, const QVariantList &values,
              const std::function<bool(const QVariantList &row)> &take) const;

    /// Returns the first value of the first row, or an invalid value if there is none.
    [[nodiscard]] QVariant value(const QString &statement, const QVariantList &values = {}) const;

    /// Copies each row of a table that can still be read.
    void salvage(const QString &table, const Database &into) const;

private:
    [[noreturn]] void refuse(const QSqlError &error) const;

    QString m_path;
    QSqlDatabase m_connection;
};

} // namespace baize
