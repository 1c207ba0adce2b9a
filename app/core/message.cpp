#include "message.h"

namespace baize {

Message::Message(Phrase pattern, std::vector<Message> values)
    : phrase(pattern)
    , arguments(std::move(values))
{
}

Message Message::verbatim(std::string text)
{
    Message message;
    message.literal = std::move(text);
    return message;
}

} // namespace baize
