#include "text_input.h"

#include "core/json.h"

#include <algorithm>
#include <array>

namespace baize {

TextInput::TextInput(std::istream &input, std::size_t firstLine)
    : m_input(input)
    , m_line(firstLine)
{
}

bool TextInput::isFull() const
{
    return m_next - m_first > largestDocument;
}

std::string_view TextInput::takeLine()
{
    release();
    while (!isAtEnd() && take() != '\n') {}
    return held();
}

void TextInput::release(std::size_t count)
{
    const std::string_view text = held().substr(0, count);
    for (std::size_t place = text.find('\n'); place != std::string_view::npos; place = text.find('\n', place + 1))
        ++m_line;
    m_first += text.size();
}

bool TextInput::readMore()
{
    m_text.erase(0, m_first);
    m_next -= std::exchange(m_first, 0);
    while (m_next == m_text.size() && !m_hasEnded && !isFull()) {
        m_hasEnded = m_input.peek() == std::istream::traits_type::eof();
        // A document that is cut by the end of a read takes the slow way, so take all that is ready, within reason.
        constexpr int mostPieces = 16;
        std::array<char, BUFSIZ> bytes;
        for (int piece = 0; piece < mostPieces && (piece == 0 || hasMoreReady()); ++piece)
            append({bytes.data(), m_input.readsome(bytes.data(), bytes.size())});
    }
    return m_next < m_text.size();
}

void TextInput::append(QByteArrayView bytes)
{
    if (!m_decoder.isValid())
        m_decoder = QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                                   QStringConverter::Flag::ConvertInvalidToNull);
    // Files that were joined together have a byte-order mark at each seam.
    QString text = m_decoder(bytes);
    text.remove(QChar::ByteOrderMark).replace(QChar::Null, QLatin1Char(undecodable));
    const QByteArray utf8 = m_encoder(text);
    m_text.append(utf8.constData(), static_cast<std::size_t>(utf8.size()));
}

} // namespace baize
