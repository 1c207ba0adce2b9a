#include "documents.h"

#include "core/node.h"
#include "json_syntax.h"

namespace baize {
namespace {

/// RapidJSON's idea of a stream. It writes only when told to parse in place.
struct TextStream {
    using Ch = char;

    char Peek() { return text.peek(); }
    char Take() { return text.take(); }
    [[nodiscard]] std::size_t Tell() const { return text.held().size(); }

    static char *PutBegin() { return nullptr; }
    static void Put(char) {}
    static std::size_t PutEnd(char *) { return 0; }

    TextInput &text;
};

std::string_view withoutTrailingSpace(std::string_view text)
{
    return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

/// Whether a line ends as one does in the middle of a document.
bool runsOn(std::string_view line)
{
    line = withoutTrailingSpace(line);
    return line.ends_with(',') || line.ends_with('[') || line.ends_with('{');
}

/// The length of the object that the text begins with, if its brackets close on that line and it has no comment.
/// Otherwise zero. That is all that most documents of a batch need, at a tenth of the parser's cost.
std::size_t lengthOfOneLiner(std::string_view text)
{
    static_assert(deepestNesting <= 64);
    std::size_t depth = 0;
    std::uint64_t braces = 0; // a bit for each that is open, set for {
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char letter = text[index];
        if (letter >= '0' && letter <= '9')
            continue;
        if (letter == '"') {
            for (++index; index < text.size() && text[index] != '"'; ++index) {
                index += text[index] == '\\' ? 1 : 0;
                if (index < text.size() && text[index] == '\n')
                    return 0;
            }
        } else if (letter == '{' || letter == '[') {
            if (++depth > deepestNesting)
                return 0;
            braces = 2 * braces + (letter == '{' ? 1 : 0);
        } else if (letter == '}' || letter == ']') {
            if ((braces % 2 == 1) != (letter == '}'))
                return 0;
            braces /= 2;
            if (--depth == 0)
                return index + 1;
        } else if (letter == '\n' || letter == '/') {
            return 0;
        }
    }
    return 0;
}

} // namespace

/// RapidJSON's handler for finding where a document begins and ends. It releases the text before the beginning.
class DocumentReader::Outline : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Outline> {
public:
    Outline(TextInput &text, bool inList, const LongList *list)
        : m_text(text)
        , m_inList(inList)
        , m_list(list)
    {
    }

    bool Default()
    {
        expectNoItem();
        return true;
    }

    bool Key(const char *text, std::size_t size, bool)
    {
        if (depth == 1)
            m_isAtList = m_list && m_list->key == std::string_view(text, size);
        return true;
    }

    bool StartObject()
    {
        if (isAmongItems())
            m_text.release(m_text.held().size() - 1);
        return open();
    }

    bool StartArray()
    {
        expectNoItem();
        if (depth == 1 && m_isAtList) {
            m_listLine = m_text.line() + breaksIn(m_text.held());
            m_head += m_text.held();
            m_firstLine = m_firstLine.value_or(m_text.line());
            m_text.release();
        }
        opensList = depth == 0 && !m_inList;
        return !opensList && open();
    }

    bool EndObject(std::size_t)
    {
        --depth;
        if (isAmongItems()) {
            m_list->take({std::string(m_text.held()) + (hasTaken('}') ? "" : "}"), m_text.line()});
            m_text.release();
            ++m_itemCount;
        }
        return true;
    }

    bool EndArray(std::size_t)
    {
        if (isAmongItems()) {
            m_text.release(m_text.held().size() - (hasTaken(']') ? 1 : 0));
            m_head.append(m_text.line() - *m_listLine, '\n'); // so that what follows is still on its own line
            m_listLine.reset();
        }
        --depth;
        return true;
    }

    /// Once it has been parsed.
    [[nodiscard]] Document document() const
    {
        return {m_head + std::string(m_text.held()), m_firstLine.value_or(m_text.line())};
    }

    std::size_t depth = 0;
    bool opensList = false; ///< it stopped at the [ of a list of documents
    bool hasBegun = false;

private:
    [[nodiscard]] bool isAmongItems() const { return m_listLine && depth == 2; }

    /// After a trailing comma, the parser reports a closing bracket before it takes it.
    [[nodiscard]] bool hasTaken(char bracket) const { return m_text.held().ends_with(bracket); }

    void expectNoItem() const
    {
        if (isAmongItems())
            throw InputError(PHRASE("Files", "{0}[{1}] is not an object in {{ }}").with(m_list->key, m_itemCount));
    }

    bool open()
    {
        if (!std::exchange(hasBegun, true))
            m_text.release(m_text.held().size() - 1);
        return ++depth <= deepestNesting;
    }

    TextInput &m_text;
    bool m_inList;

    const LongList *m_list;
    bool m_isAtList = false;               ///< the last key of the document's own was the list's
    std::optional<std::size_t> m_listLine; ///< where it opened, while it is open
    std::size_t m_itemCount = 0;
    std::string m_head; ///< the document's text that has been released, less the list's items
    std::optional<std::size_t> m_firstLine;
};

DocumentReader::DocumentReader(std::istream &input, std::size_t firstLine)
    : m_text(input, firstLine)
{
}

std::optional<std::string> DocumentReader::takeAllUnlessJson()
{
    while (std::string_view(" \t\r\n").find(m_text.peek()) != std::string_view::npos)
        m_text.take();
    const bool isJson = m_text.isAtEnd() || std::string_view("{[/").find(m_text.peek()) != std::string_view::npos;
    if (isJson)
        return std::nullopt;
    while (!m_text.isAtEnd())
        m_text.keep(m_text.held().size() + m_text.ahead().size());
    if (m_text.isFull())
        throw InputError(PHRASE("Files", "it is larger than the limit of 256 MB"));
    return std::string(m_text.held());
}

bool DocumentReader::mightWait() const
{
    const std::string_view ahead = m_text.ahead();
    const bool mayHoldAnother = ahead.find('\n', ahead.find('}')) != std::string_view::npos;
    return !m_hasStopped && !mayHoldAnother && !m_text.hasMoreReady();
}

std::optional<Document> DocumentReader::next(const LongList *list)
{
    if (m_hasStopped)
        return std::nullopt;
    for (;;) {
        while (skipSeparator()) {}
        const bool mayBeLine = !list && !m_inList && m_text.peek() == '{';
        if (const std::size_t length = mayBeLine ? lengthOfOneLiner(m_text.ahead()) : 0; length > 0) {
            m_isJsonLines = true;
            m_text.keep(length);
            return Document{std::string(m_text.held()), m_text.line()};
        }
        TextStream stream{m_text};
        Outline outline(m_text, m_inList, list);
        const rapidjson::ParseResult result = rapidjson::Reader().Parse<jsonDialect>(stream, outline);
        if (!result.IsError()) {
            m_isJsonLines = !m_inList && breaksIn(m_text.held()) == 0;
            return outline.document();
        }

        if (outline.opensList) {
            m_inList = true;
            continue;
        }
        if (result.Code() == rapidjson::kParseErrorDocumentEmpty && m_text.isAtEnd() && !m_text.isFull())
            break;
        if (!m_text.isFull())
            m_text.keep(placeOfFault(result, m_text.held()));
        // The parser takes the comments between documents, and stops at any separator after them.
        if (!outline.hasBegun && !m_text.isFull() && skipSeparator())
            continue;
        if (!outline.hasBegun && !m_text.isFull())
            m_text.release();
        return giveUp(outline, reasonFor(result.Code(), m_text.ahead()), list != nullptr);
    }
    m_text.release();
    if (std::exchange(m_inList, false))
        return Document{{}, m_text.line(), PHRASE("Files", "the list is cut short: its ] is missing")};
    return std::nullopt;
}

bool DocumentReader::skipSeparator()
{
    m_text.release();
    const char letter = m_text.peek();
    if (letter == ']' && m_inList)
        m_inList = false;
    else if (std::string_view(" \t\r\n,").find(letter) == std::string_view::npos)
        return false;
    m_text.take();
    return true;
}

Document DocumentReader::giveUp(const Outline &outline, const Message &reason, bool isOnlyDocument)
{
    const bool isFull = m_text.isFull();
    const bool isAtEnd = m_text.isAtEnd();
    const std::size_t first = m_text.line();
    const std::size_t last = first + breaksIn(isAtEnd ? withoutTrailingSpace(m_text.held()) : m_text.held());
    m_isJsonLines = !isOnlyDocument && skipIfJsonLine(last == first);
    m_hasStopped = !m_isJsonLines;
    m_inList = false;

    // In JSON Lines, a parser that has read beyond the line has found no fault in it, but that it does not end.
    const Message cutShort = PHRASE("Files", "the document is cut short");
    Message problem
        = m_isJsonLines && last > first ? invalidOn(first, cutShort) : invalidOn(last, isAtEnd ? cutShort : reason);
    if (isFull)
        problem = PHRASE("Files", "the document is larger than the limit of 256 MB; use JSON Lines");
    else if (outline.depth > deepestNesting)
        problem = PHRASE("Files", "the nesting is deeper than the limit of {0}").with(deepestNesting);
    return {{}, first, std::move(problem)};
}

/// No parser can say where broken text ends, but in JSON Lines it ends with its line. The document before shows whether
/// this is JSON Lines. Failing that, the broken line itself does, or else the line after it.
bool DocumentReader::skipIfJsonLine(bool isFaultInFirstLine)
{
    m_text.keep(0);
    const bool isWhole = !runsOn(m_text.takeLine()) && isFaultInFirstLine;
    while (m_text.isFull() && !m_text.held().ends_with('\n'))
        std::ignore = m_text.takeLine();
    m_text.release();
    if (m_isJsonLines)
        return true;
    if (m_inList)
        return false;
    if (isWhole)
        return true;
    while (m_text.peek() == '\r' || m_text.peek() == '\n')
        m_text.take();
    const std::string_view following = m_text.takeLine();
    const bool isDocument = following.starts_with('{') && !runsOn(following);
    m_text.keep(0);
    return isDocument;
}

} // namespace baize
