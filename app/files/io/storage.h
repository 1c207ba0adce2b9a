#pragma once

#include "documents.h"
#include "file_path.h"

#include <fstream>
#include <functional>

namespace baize {

/// Opens a file to read. Any error names the file.
[[nodiscard]] Result<std::ifstream> openInput(const FilePath &path);

/// Each parser reads the one JSON document in a stream, a text, a file or a Qt resource, and throws an InputError.
[[nodiscard]] Json parseOnly(std::istream &input, const DocumentReader::LongList *list = nullptr);
[[nodiscard]] Json parseText(const std::string &text);
[[nodiscard]] Json parseFile(const FilePath &path);

/// Whether the end of the file's name marks it as MessagePack or YAML.
[[nodiscard]] bool isYamlOrMessagePack(const FilePath &path);

/// Parses a file of JSON, MessagePack or YAML.
[[nodiscard]] Json parseAnyFile(const FilePath &path);

/// Runs a reader, and puts the file's name before any error.
template <class Read> [[nodiscard]] auto attemptFile(const FilePath &path, const Read &read)
{
    return attempt(read).map_error([&](const Error &error) { return error.in(path.shown()); });
}

/// Writes the whole text or leaves the file as it was. Makes the folder if need be.
[[nodiscard]] Result<void> saveText(const FilePath &path, std::string_view text);

/// savePieces() works as saveText() does, for a text too long to hold in memory. `produce` hands the text to the writer
/// piece by piece, and may throw.
using PieceWriter = std::function<void(std::string_view)>;
[[nodiscard]] Result<void> savePieces(const FilePath &path, const std::function<void(const PieceWriter &)> &produce);

/// Moves a file that cannot be read to a name that nothing will overwrite, and returns that name.
[[nodiscard]] Result<QString> setAside(const QString &path);

} // namespace baize
