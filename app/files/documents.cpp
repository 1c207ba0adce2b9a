#include "documents.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

namespace baize {
namespace {

/// The library's message, less its own prefix and its position within the document.
std::string_view reasonIn(std::string_view message)
{
    for (const std::string_view prefix : {"] ", ": ", " - "}) {
        if (const auto end = message.find(prefix); end != std::string_view::npos)
            message.remove_prefix(end + prefix.size());
    }
    return message.substr(0, 200);
}

std::size_t countKeys(const Json &json)
{
    std::size_t count = json.is_object() ? json.size() : 0;
    if (json.is_structured()) {
        for (const Json &item : json)
            count += countKeys(item);
    }
    return count;
}

/// The parser keeps the last of two values for one key. This slower pass is only for naming that key.
[[noreturn]] void refuseRepeatedKey(const std::string &text)
{
    std::vector<std::set<std::string>> open;
    const auto watch = [&](int, Json::parse_event_t event, const Json &value) {
        if (event == Json::parse_event_t::object_start)
            open.emplace_back();
        if (event == Json::parse_event_t::object_end)
            open.pop_back();
        if (event == Json::parse_event_t::key && !open.back().insert(value.get<std::string>()).second)
            throw InputError(
                PHRASE("Files", "the key {0} is given twice in one object").with(toLine(value).substr(0, 80)));
        return true;
    };
    std::ignore = Json::parse(text, watch, true, true);
    throw InputError(PHRASE("Files", "a key is given twice in one object"));
}

} // namespace

Json parse(const Document &document)
{
    if (document.problem)
        throw InputError(*document.problem);
    try {
        Json json = Json::parse(document.text, nullptr, true, true);
        if (countKeys(json) < document.keys)
            refuseRepeatedKey(document.text);
        return json;
    } catch (const Json::parse_error &error) {
        const std::string_view text = document.text;
        const auto read = text.substr(0, std::min(error.byte - 1, text.find_last_not_of(" \t\r\n")));
        const auto line = document.line + static_cast<std::size_t>(std::ranges::count(read, '\n'));
        throw InputError(PHRASE("Files", "line {0} is not valid JSON: {1}").with(line, reasonIn(error.what())));
    } catch (const Json::exception &error) {
        throw InputError(PHRASE("Files", "not valid JSON: {0}").with(reasonIn(error.what())));
    }
}

DocumentReader::DocumentReader(std::istream &input)
    : m_input(input)
    , m_buffer(std::size_t{1} << 16U)
{
}

bool DocumentReader::mightWait() const
{
    return m_ready.empty() && m_input.rdbuf()->in_avail() <= 0;
}

std::optional<Document> DocumentReader::next()
{
    while (m_ready.empty() && !m_isDone)
        readSome();
    if (m_ready.empty())
        return std::nullopt;
    Document document = std::move(m_ready.front());
    m_ready.pop_front();
    return document;
}

/// Reads to the end of a line, or of the buffer.
void DocumentReader::readSome()
{
    m_input.getline(m_buffer.data(), std::ssize(m_buffer));
    const bool endsLine = m_input.good();
    m_isDone = m_input.eof() || m_input.bad();
    std::string_view piece(m_buffer.data(), static_cast<std::size_t>(m_input.gcount()) - (endsLine ? 1 : 0));
    m_input.clear();

    if (std::exchange(m_atStart, false) && (piece.starts_with("\xFF\xFE") || piece.starts_with("\xFE\xFF"))) {
        m_ready.push_back({{}, 1, PHRASE("Files", "the text is UTF-16; save it as UTF-8")});
        m_isDone = true;
        return;
    }
    // Files that were joined together have a byte-order mark at each seam.
    if (m_atLineStart && piece.starts_with("\xEF\xBB\xBF"))
        piece.remove_prefix(3);
    if (m_atLineStart && beginsAnother(piece))
        finish();
    for (const char letter : piece)
        take(letter);
    if (endsLine)
        take('\n');
    m_atLineStart = endsLine;

    if (m_isDone && m_open)
        finish();
    else if (m_isDone && m_inList)
        m_ready.push_back({{}, m_line, PHRASE("Files", "the list is cut short: its ] is missing")});
}

/// Whether a line that starts while a document is open is the next record, and the open one was cut short.
bool DocumentReader::beginsAnother(std::string_view line) const
{
    if (!m_open || m_brackets.empty() || m_within != Within::Code || !line.starts_with('{'))
        return false;
    const bool valueIsDue = m_last == ':' || m_last == '[' || (m_last == ',' && m_brackets.back() == '[');
    const bool isShot = line.find(R"("baize-shot")") != std::string_view::npos;
    return !valueIsDue || (isShot && m_open->text.find(R"("shot")") == std::string::npos);
}

void DocumentReader::take(char letter)
{
    if (m_within == Within::Slash && letter != '/' && letter != '*')
        m_within = Within::Code;
    if (!m_open && m_within == Within::Code && letter != '/' && !begin(letter)) {
        m_line += letter == '\n' ? 1 : 0;
        return;
    }
    if (m_open && !m_open->problem) {
        m_open->text += letter;
        if (m_open->text.size() > largestDocument)
            *m_open = {
                {}, m_open->line, PHRASE("Files", "the document is larger than the limit of 256 MB; use JSON Lines")};
    }

    switch (m_within) {
    case Within::Code:
        takeCode(letter);
        break;
    case Within::String:
        if (letter == '"' || letter == '\\')
            m_within = letter == '"' ? Within::Code : Within::Escape;
        break;
    case Within::Escape:
        m_within = Within::String;
        break;
    case Within::Slash:
        m_within = letter == '/' ? Within::LineComment : Within::BlockComment;
        break;
    case Within::LineComment:
        break;
    case Within::BlockComment:
    case Within::BlockStar:
        if (m_within == Within::BlockStar && letter == '/')
            m_within = Within::Code;
        else
            m_within = letter == '*' ? Within::BlockStar : Within::BlockComment;
        break;
    }

    if (letter == '\n') {
        ++m_line;
        if (m_within != Within::BlockComment)
            m_within = Within::Code; // no string holds a line break, so a missing quote spoils one line only
        if (m_open && m_brackets.empty())
            finish();
    }
}

/// Between documents. Returns whether the character opens one.
bool DocumentReader::begin(char letter)
{
    if (letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n' || letter == ',')
        return false;
    if (letter == (m_inList ? ']' : '[')) {
        m_inList = !m_inList;
        return false;
    }
    m_open = Document{{}, m_line, {}};
    return true;
}

void DocumentReader::takeCode(char letter)
{
    if (letter == '/') {
        m_within = Within::Slash;
        return;
    }
    if (letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n' || !m_open)
        return;
    m_last = letter;
    if (letter == '"') {
        m_within = Within::String;
    } else if (letter == ':' && !m_brackets.empty() && m_brackets.size() <= deepestNesting) {
        ++m_open->keys;
        if (++m_keys.at(m_brackets.size()) > mostKeys && !m_open->problem)
            *m_open
                = {{}, m_open->line, PHRASE("Files", "an object has more than the limit of {0} keys").with(mostKeys)};
    } else if (letter == '{' || letter == '[') {
        m_brackets += letter;
        m_keys.at(std::min(m_brackets.size(), deepestNesting)) = 0;
        if (m_brackets.size() == deepestNesting + 1 && !m_open->problem)
            *m_open = {
                {}, m_open->line, PHRASE("Files", "the nesting is deeper than the limit of {0}").with(deepestNesting)};
    } else if ((letter == '}' || letter == ']') && !m_brackets.empty()) {
        m_brackets.pop_back();
        if (m_brackets.empty() && (letter == '}' || m_open->problem))
            finish();
    } else if (letter == ']') {
        m_inList = false;
    }
}

void DocumentReader::finish()
{
    if (m_open)
        m_ready.push_back(std::move(*m_open));
    m_open.reset();
    m_brackets.clear();
}

} // namespace baize
