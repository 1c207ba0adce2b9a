#pragma once

#include "files/documents.h"

#include <deque>
#include <fstream>

namespace baize::cli {

/// A command's FILE, one document at a time, whatever its encoding. Each system of pooltool's MultiSystem is one.
class Input {
public:
    struct Item {
        Document document;
        std::string place; ///< "shots.jsonl, line 7", for messages
    };

    /// `-` is standard input. Throws a Failure.
    explicit Input(const std::string &file);

    [[nodiscard]] std::optional<Item> next();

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

} // namespace baize::cli
