#pragma once

#include "core/json.h"
#include "text_input.h"

namespace baize {

/// The text of one JSON value from a stream. Building the value is most of the work, so any thread may do that.
struct Document {
    std::string text;
    std::size_t line = 1;                ///< where it begins
    std::optional<Message> problem = {}; ///< why its end could not be found, in which case it has no text
};

/// Parses a document, or throws an InputError that gives the line. Comments and trailing commas are allowed.
[[nodiscard]] Json parse(const Document &document);

/// Cuts a stream into documents: one value, the items of one list, or one value after another as in JSON Lines.
/// It holds one at a time, and goes on after a broken line of JSON Lines. Any other broken JSON is the last that it
/// reads.
class DocumentReader {
public:
    explicit DocumentReader(std::istream &input, std::size_t firstLine = 1);

    /// A list that may be too long to hold, by its key in a document, and who takes each of its objects.
    struct LongList {
        std::string_view key;
        std::function<void(Document)> take;
    };

    /// With a `list`, the document comes back with that list empty. It may then throw an InputError.
    [[nodiscard]] std::optional<Document> next(const LongList *list = nullptr);

    /// Call this before next(). It returns the whole text, unless that begins as JSON does. Throws an InputError.
    [[nodiscard]] std::optional<std::string> takeAllUnlessJson();

    /// Whether broken JSON has ended the reading.
    [[nodiscard]] bool hasStopped() const { return m_hasStopped; }

    /// Whether next() might have to wait for whoever writes the stream.
    [[nodiscard]] bool mightWait() const;

private:
    class Outline;

    [[nodiscard]] bool skipSeparator();
    [[nodiscard]] Document giveUp(const Outline &outline, const Message &reason, bool isOnlyDocument);
    [[nodiscard]] bool skipIfJsonLine(bool isFaultInFirstLine);

    TextInput m_text;
    bool m_isJsonLines = false; ///< the last document was on one line, and in no list
    bool m_hasStopped = false;
    bool m_inList = false; ///< the documents are the items of a list
};

} // namespace baize
