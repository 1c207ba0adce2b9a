#pragma once

#include "core/node.h"
#include "match/clock.h"

#include <QString>

// The values that messages in both directions have. The readers throw an InputError.
namespace baize::online {

/// Returns a person's text as one plain line, without the characters that could break a line or reverse its direction.
[[nodiscard]] QString plainLine(const QString &text);

/// Reads a person's text, which must have from one to `longest` characters once it is a plain line.
[[nodiscard]] std::string readLine(const Node &node, qsizetype longest);

/// The error never repeats the value.
[[nodiscard]] std::string readToken(const Node &node);

/// Reads the name by which a client knows one of its requests, or a server one of its matches.
[[nodiscard]] std::string readId(const Node &node);

[[nodiscard]] std::size_t readNumber(const Node &node);
[[nodiscard]] std::size_t readPlayer(const Node &node);

/// Throws a Failure that says which end is out of date, unless the other end speaks this version of the protocol.
void expectProtocol(const Node &message, bool isFromServer);

/// Returns the member, unless it is absent or null.
[[nodiscard]] std::optional<Node> findGiven(const Node &node, std::string_view key);

} // namespace baize::online
