#pragma once

#include "online/link.h"

#include <QCryptographicHash>
#include <QMessageAuthenticationCode>
#include <QRandomGenerator>

// The server stores only the hashes of tokens. So that it can still tell a returning player their other links, each of
// those is derived from the seat's own token, in a way that cannot be reversed.
namespace baize::server {

[[nodiscard]] inline QByteArray hashOf(const std::string &token)
{
    return QCryptographicHash::hash(QByteArray::fromStdString(token), QCryptographicHash::Sha256);
}

[[nodiscard]] inline QByteArray derivedFrom(const std::string &token, const QByteArray &purpose)
{
    return QMessageAuthenticationCode::hash(purpose, QByteArray::fromStdString(token), QCryptographicHash::Sha256);
}

[[nodiscard]] inline std::string invitationOf(const std::string &hostsToken)
{
    return online::tokenFrom(derivedFrom(hostsToken, "invite"));
}

[[nodiscard]] inline std::string watchTokenOf(const std::string &seatsToken)
{
    return online::tokenFrom(derivedFrom(seatsToken, "watch"));
}

/// A request that is repeated therefore finds the match that it has made already.
[[nodiscard]] inline std::string matchIdOf(const std::string &hostsToken)
{
    return derivedFrom(hostsToken, "match").left(16).toHex().toStdString();
}

/// It has all 53 bits that a file can hold, since a player could search through 31 for the one that gave the first
/// rack.
[[nodiscard]] inline std::uint64_t secretSeed()
{
    return QRandomGenerator::system()->generate64() >> 11U;
}

} // namespace baize::server
