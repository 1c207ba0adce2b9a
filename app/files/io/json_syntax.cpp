#include "json_syntax.h"

#include "core/node.h"
#include "documents.h"
#include "json_builder.h"

#include <rapidjson/error/en.h>

#include <charconv>

namespace baize {
namespace {

Json numberFrom(std::string_view text)
{
    const auto fits = [&](auto &number) {
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        return error == std::errc() && end == text.data() + text.size();
    };
    const bool mayBeWhole = std::ranges::find(text, '.') == text.end();
    if (std::uint64_t count = 0; mayBeWhole && fits(count))
        return count;
    if (std::int64_t negative = 0; mayBeWhole && fits(negative))
        return negative;
    if (double real = 0; fits(real))
        return real;
    // Too large or too small for a double: infinity or zero.
    return std::isdigit(text.back()) != 0 ? QString::fromLatin1(QByteArrayView(text)).toDouble() : std::nan("");
}

/// RapidJSON's handler for making the value.
class ValueHandler : public rapidjson::BaseReaderHandler<> {
public:
    ValueHandler(const Document &document, JsonBuilder &builder)
        : m_document(document)
        , m_builder(builder)
        , m_scratch(document.text)
        , m_stream(m_scratch.data())
    {
    }

    Json build()
    {
        const std::string_view text = m_document.text;
        const auto result = rapidjson::Reader().Parse < jsonDialect | rapidjson::kParseInsituFlag > (m_stream, *this);
        if (result.IsError())
            throw InputError(
                invalidOn(lineAt(result.Offset()), reasonFor(result.Code(), text.substr(placeOfFault(result, text)))));
        return std::move(m_builder.last());
    }

    bool Null() { return add(nullptr); }
    bool Bool(bool flag) { return add(flag); }
    bool RawNumber(const char *text, std::size_t size, bool) { return add(numberFrom({text, size})); }
    bool String(const char *text, std::size_t size, bool) { return add(std::string_view(text, size)); }

    bool Key(const char *text, std::size_t size, bool)
    {
        m_builder.addKey({text, size}, m_stream.Tell());
        return true;
    }

    bool EndArray(std::size_t count)
    {
        m_builder.closeList(count);
        return true;
    }

    bool EndObject(std::size_t count)
    {
        if (const auto repeated = m_builder.closeObject(count))
            refuseRepeatedKey(repeated->name, lineAt(repeated->place));
        return true;
    }

private:
    template <class Value> bool add(Value &&value)
    {
        m_builder.add(std::forward<Value>(value));
        return true;
    }

    [[nodiscard]] std::size_t lineAt(std::size_t offset) const
    {
        return m_document.line + breaksIn(std::string_view(m_document.text).substr(0, offset));
    }

    const Document &m_document;
    JsonBuilder &m_builder;
    std::string m_scratch; ///< which the parser writes over
    rapidjson::InsituStringStream m_stream;
};

} // namespace

std::size_t breaksIn(std::string_view text)
{
    return static_cast<std::size_t>(std::ranges::count(text, '\n'));
}

std::size_t placeOfFault(const rapidjson::ParseResult &result, std::string_view text)
{
    std::size_t place = std::min(result.Offset(), text.size());
    while (result.Code() == rapidjson::kParseErrorValueInvalid && place > 0
           && QChar::fromLatin1(text[place - 1]).isLetter())
        --place;
    return place;
}

Message reasonFor(rapidjson::ParseErrorCode code, std::string_view rest)
{
    constexpr std::size_t longestExcerpt = 30;

    rest = rest.substr(0, std::min(rest.find_first_of("\r\n"), longestExcerpt));
    if (rest.starts_with(undecodable))
        return PHRASE("Files", "the text at {0} is neither UTF-8 nor UTF-16; save the file as UTF-8")
            .with(quote(
                QString::fromUtf8(rest).replace(QLatin1Char(undecodable), QChar::ReplacementCharacter).toStdString()));
    if (rest.empty() && code == rapidjson::kParseErrorStringEscapeInvalid)
        return PHRASE("Files", "it ends before a closing quote");
    const QString words = QString(rapidjson::GetParseError_En(code)).toLower().chopped(1);
    return PHRASE("Files", "{0}, at {1}").with(words.toStdString(), quote(rest));
}

Message invalidOn(std::size_t line, const Message &reason)
{
    return PHRASE("Files", "line {0} is not valid JSON: {1}").with(line, reason);
}

Json parse(const Document &document)
{
    if (document.problem)
        throw InputError(*document.problem);
    // A batch's small documents share one builder's storage, and a large one does not leave its own behind.
    constexpr std::size_t small = 10'000; // bytes
    thread_local JsonBuilder shared;
    JsonBuilder own;
    shared.clear();
    return ValueHandler(document, document.text.size() < small ? shared : own).build();
}

} // namespace baize
