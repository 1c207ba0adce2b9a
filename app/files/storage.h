#pragma once

#include "json.h"

#include <QString>

#include <fstream>

namespace baize {

/// Errors name the file.
[[nodiscard]] Result<std::ifstream> openInput(const QString &path);

/// The one JSON document in a text, a file or a Qt resource. These throw an InputError.
[[nodiscard]] Json parseText(const std::string &text);
[[nodiscard]] Json parseFile(const QString &path);

/// JSON; or by the end of its name, MessagePack or YAML.
[[nodiscard]] Json parseAnyFile(const QString &path);

/// Runs a reader, and puts the file's name before any error.
template <class Read> [[nodiscard]] auto attemptFile(const QString &path, const Read &read)
{
    return attempt(read).map_error([&](const Error &error) { return error.in(path.toStdString()); });
}

/// Writes the whole text or leaves the file as it was. Makes the folder if need be.
[[nodiscard]] Result<void> saveText(const QString &path, std::string_view text);

/// Moves a file that cannot be read to a name that nothing will overwrite, and returns that name.
[[nodiscard]] Result<QString> setAside(const QString &path);

} // namespace baize
