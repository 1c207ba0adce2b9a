#pragma once

#include <fmt/format.h>

#include <string>
#include <vector>

namespace baize {

struct Message;

/// A name or a sentence in English, marked with PHRASE() so that it can be translated. No logic reads one.
struct Phrase {
    const char *context = "";
    const char *text = ""; ///< {0}, {1} and so on stand for its arguments

    /// An argument is another message or phrase, or else a name or number that is shown as it is.
    template <class... Arguments> [[nodiscard]] Message with(Arguments &&...arguments) const;
};

#define PHRASE(context, text) (::baize::Phrase{context, text})

/// Marks a phrase with %n in it, for which a translator gives each plural form.
#define COUNTED_PHRASE(context, text) (::baize::Phrase{context, text})

/// A phrase and its arguments, kept apart until text/ puts them into the reader's language.
struct Message {
    Message() = default;
    Message(Phrase pattern, std::vector<Message> values = {});

    /// Makes a message that is never translated: a name, a value from a file, or another library's own words.
    [[nodiscard]] static Message verbatim(std::string text);

    Phrase phrase;
    std::vector<Message> arguments;
    std::string literal; ///< stands in place of an empty phrase
};

template <class... Arguments> Message Phrase::with(Arguments &&...arguments) const
{
    const auto toMessage = []<class Value>(Value &&value) -> Message {
        if constexpr (std::is_convertible_v<Value, Message>)
            return std::forward<Value>(value);
        else
            return Message::verbatim(fmt::format("{}", std::forward<Value>(value)));
    };
    return {*this, std::vector<Message>{toMessage(std::forward<Arguments>(arguments))...}};
}

} // namespace baize
