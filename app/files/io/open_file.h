#pragma once

#include "core/error.h"
#include "file_path.h"

#include <cstdio>
#include <memory>
#include <system_error>

// The C library's files, which take any name. These throw a std::system_error.
namespace baize {

using OpenFile = std::unique_ptr<std::FILE, int (*)(std::FILE *)>;

/// Throws the last call's `errno` unless it succeeded.
void expectSuccess(bool succeeded);

[[nodiscard]] OpenFile openFile(const std::filesystem::path &path, const char *mode);
void writeTo(const OpenFile &file, std::string_view bytes);

/// Reads bytes that have been flushed. It leaves the file's position alone, so threads and processes may share a file.
[[nodiscard]] std::string readFrom(const OpenFile &file, std::size_t start, std::size_t count);

[[nodiscard]] tl::unexpected<Error> failureToWrite(const FilePath &path, const Message &cause);
[[nodiscard]] tl::unexpected<Error> failureToWrite(const FilePath &path, const std::system_error &error);

} // namespace baize
