#pragma once

#include "files/io/documents.h"

#include <deque>
#include <fstream>

namespace baize {

/// Reads a file one document at a time, whatever its encoding. Each system of pooltool's MultiSystem counts as one
/// document.
class Input {
public:
    struct Item {
        Document document;
        std::string place; ///< "shots.jsonl, line 7", for messages
    };

    /// `-` is standard input. Throws a Failure.
    explicit Input(const std::string &file);

    [[nodiscard]] std::optional<Item> next();

    /// Returns the whole text, unless it is JSON, MessagePack or YAML. Call it before the first next(). Throws an
    /// InputError.
    [[nodiscard]] std::optional<std::string> takeAllUnlessJson()
    {
        return m_ready.empty() ? m_reader.takeAllUnlessJson() : std::nullopt;
    }

    /// Whether next() might have to wait for whoever writes the input.
    [[nodiscard]] bool mightWait() const { return m_ready.empty() && m_reader.mightWait(); }

    /// How much has been read, from 0 to 1; negative for a pipe.
    [[nodiscard]] double shareRead();

    [[nodiscard]] const std::string &name() const { return m_name; }

private:
    [[nodiscard]] bool addSystems(const Json &json, std::size_t line);

    std::string m_name;
    std::ifstream m_file;
    double m_fileSize = 0; ///< bytes
    DocumentReader m_reader;
    std::deque<Item> m_ready;
};

/// Throws an InputError if writing `output`, which an option names, would destroy an input.
void refuseOverwriting(const std::string &input, std::string_view option, const std::string &output);

} // namespace baize
