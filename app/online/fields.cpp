#include "fields.h"

#include "link.h"
#include "protocol_limits.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace baize::online {

QString plainLine(const QString &text)
{
    // A byte-order mark goes too, since decoding drops one, and the text would then read differently the next time.
    static const QRegularExpression unfit(R"([\p{Cc}\x{202A}-\x{202E}\x{2066}-\x{2069}\x{FEFF}])");
    return QString(text).replace(unfit, " ").simplified();
}

std::string readLine(const Node &node, qsizetype longest)
{
    const QString line = plainLine(QString::fromStdString(node.text()));
    if (line.isEmpty() || line.toUcs4().size() > longest)
        node.refuse(PHRASE("Online", "text of 1 to {0} characters").with(longest));
    return line.toStdString();
}

std::string readToken(const Node &node)
{
    if (!node.json().is_string() || !isToken(node.text()))
        throw InputError(PHRASE("Online", "{0} is not a token; expected 32 letters, digits, - or _").with(node.path()));
    return node.text();
}

std::string readId(const Node &node)
{
    constexpr qsizetype longestId = 64;
    return readLine(node, longestId);
}

std::size_t readNumber(const Node &node)
{
    return static_cast<std::size_t>(node.integer(0, std::numeric_limits<int>::max()));
}

std::size_t readPlayer(const Node &node)
{
    return static_cast<std::size_t>(node.integer(0, 1));
}

void expectProtocol(const Node &message, bool isFromServer)
{
    const auto theirs = static_cast<int>(readNumber(message["protocol"]));
    if (theirs == protocolVersion)
        return;
    const int server = isFromServer ? theirs : protocolVersion;
    const int client = isFromServer ? protocolVersion : theirs;
    const Phrase phrase = server > client ? PHRASE("Online", "The server speaks version {0} of Baize's protocol, and "
                                                             "this program speaks version {1}. Update your Baize.")
                                          : PHRASE("Online", "The server speaks version {0} of Baize's protocol, and "
                                                             "this program speaks version {1}. Ask whoever runs the "
                                                             "server to update it.");
    throw Failure(Error{Error::Code::OtherProtocol, phrase.with(server, client)});
}

std::optional<Node> findGiven(const Node &node, std::string_view key)
{
    const auto found = node.find(key);
    return found && !found->json().is_null() ? found : std::nullopt;
}

} // namespace baize::online
