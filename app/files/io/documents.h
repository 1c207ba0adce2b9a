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

/// Throws an InputError that gives the line. Comments and trailing commas are allowed.
[[nodiscard]] Json parse(const Document &document);

/// Cuts a stream into documents: one value, the items of one list, or one value after another as in JSON Lines.
/// It holds one at a time, and picks up again after one that is broken or was cut short.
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

    /// In place of the first next(): the whole text, unless it begins as JSON does. Throws an InputError.
    [[nodiscard]] std::optional<std::string> takeAllUnlessJson();

    /// Whether next() might have to wait for whoever writes the stream.
    [[nodiscard]] bool mightWait() const;

private:
    class Outline;

    /// What is left of a document after an error.
    struct BrokenDocument {
        std::size_t openObjects;
        std::size_t column; ///< where it began
    };

    [[nodiscard]] bool skipSeparator();
    [[nodiscard]] Document giveUp(const Outline &outline, const Message &reason);
    void skip(BrokenDocument broken);

    TextInput m_text;
    std::optional<BrokenDocument> m_broken;
    bool m_inList = false; ///< the documents are the items of a list
};

} // namespace baize
