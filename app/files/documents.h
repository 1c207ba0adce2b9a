#pragma once

#include "json.h"

#include <deque>
#include <istream>
#include <optional>
#include <vector>

namespace baize {

/// The text of one JSON value from a stream, not yet parsed.
struct Document {
    std::string text;
    std::size_t line = 1;           ///< where it begins
    std::optional<Message> problem; ///< a limit that it broke, in which case it has no text
    std::size_t keys = 0;
};

/// Throws an InputError that gives the line. Comments are allowed.
[[nodiscard]] Json parse(const Document &document);

/// Cuts a stream into documents: one value, the items of one list, or one value after another as in JSON Lines.
/// It holds one at a time, and picks up again after a line that was cut short.
class DocumentReader {
public:
    explicit DocumentReader(std::istream &input);

    [[nodiscard]] std::optional<Document> next();

    /// Whether next() might have to wait for whoever writes the stream.
    [[nodiscard]] bool mightWait() const;

private:
    enum class Within : std::uint8_t { Code, String, Escape, Slash, LineComment, BlockComment, BlockStar };

    void readSome();
    [[nodiscard]] bool beginsAnother(std::string_view line) const;
    void take(char letter);
    void takeCode(char letter);
    [[nodiscard]] bool begin(char letter);
    void finish();

    std::istream &m_input;
    std::vector<char> m_buffer;
    std::deque<Document> m_ready;
    std::optional<Document> m_open;
    std::string m_brackets;                               ///< those still open in the open document
    std::array<std::size_t, deepestNesting + 1> m_keys{}; ///< so far, by depth
    Within m_within = Within::Code;
    char m_last = 0; ///< the last character that was not space or comment
    std::size_t m_line = 1;
    bool m_atStart = true;
    bool m_atLineStart = true;
    bool m_inList = false; ///< the documents are the items of a list
    bool m_isDone = false;
};

} // namespace baize
