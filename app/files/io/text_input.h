#pragma once

#include <QStringDecoder>
#include <QStringEncoder>

#include <istream>

namespace baize {

/// Stands for bytes that are not text. It is ASCII's substitute, which JSON allows only in a comment, so the parser
/// reports its line. U+FFFD would not do, since a sound file may hold that.
constexpr char undecodable = '\x1A';

/// A stream's text as UTF-8, with no byte-order marks. It holds what has been taken until that is released, up to the
/// size of the largest document, and waits for more only when asked for a character that has not come.
class TextInput {
public:
    explicit TextInput(std::istream &input, std::size_t firstLine = 1);

    /// peek() and take() return zero at the end of the text, and when the input can hold no more.
    [[nodiscard]] char peek() { return isAtEnd() ? '\0' : m_text[m_next]; }
    char take() { return isAtEnd() ? '\0' : m_text[m_next++]; }

    [[nodiscard]] bool isAtEnd() { return m_next == m_text.size() && !readMore(); }
    [[nodiscard]] bool isFull() const;

    /// Releases what is held, and takes the rest of the line.
    [[nodiscard]] std::string_view takeLine();

    /// held() is the text that has been taken and not released. ahead() is the text that has come but is not taken.
    [[nodiscard]] std::string_view held() const { return std::string_view(m_text).substr(m_first, m_next - m_first); }
    [[nodiscard]] std::string_view ahead() const { return std::string_view(m_text).substr(m_next); }

    /// Puts back all but this much of what is held.
    void keep(std::size_t count) { m_next = m_first + count; }

    void release(std::size_t count);
    void release() { release(m_next - m_first); }

    /// The line of the first character that is held.
    [[nodiscard]] std::size_t line() const { return m_line; }

    /// Whether the stream has more than ahead() that can be read without waiting.
    [[nodiscard]] bool hasMoreReady() const { return m_input.rdbuf()->in_avail() > 0; }

private:
    bool readMore();
    void append(QByteArrayView bytes);

    std::istream &m_input;
    QStringDecoder m_decoder;
    QStringEncoder m_encoder{QStringConverter::Utf8};
    std::string m_text;
    std::size_t m_first = 0;
    std::size_t m_next = 0;
    std::size_t m_line;
    bool m_hasEnded = false;
};

} // namespace baize
