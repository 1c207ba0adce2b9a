#pragma once

#include <QFile>

#include <filesystem>

namespace baize {

/// A file's name. The system allows any bytes in a name, and a QString loses those that are not UTF-8, so a name from a
/// command line is kept here unchanged.
class FilePath {
public:
    FilePath(const QString &text)
        : m_bytes(QFile::encodeName(text).toStdString())
    {
    }

    FilePath(std::string bytes)
        : m_bytes(std::move(bytes))
    {
    }

    FilePath(const char *bytes)
        : m_bytes(bytes)
    {
    }

    [[nodiscard]] const std::filesystem::path &native() const { return m_bytes; }

    /// Returns the name for use in messages. It is always UTF-8.
    [[nodiscard]] std::string shown() const { return QFile::decodeName(m_bytes.c_str()).toStdString(); }

private:
    std::filesystem::path m_bytes;
};

} // namespace baize
