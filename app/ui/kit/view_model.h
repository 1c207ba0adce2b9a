#pragma once

#include "text/messages.h"

#include <QObject>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

#include <string_view>

namespace baize::ui {

[[nodiscard]] inline QString toQt(std::string_view text)
{
    return QString::fromUtf8(QByteArrayView(text));
}

/// Puts a message into the player's language.
[[nodiscard]] inline QString words(const Message &message)
{
    return toQt(inWords(message));
}

[[nodiscard]] inline QString words(const Error &error)
{
    return toQt(inWords(error));
}

/// Puts the title or summary of a plugin, preset, table or example into the player's language.
[[nodiscard]] inline QString dataWords(std::string_view text)
{
    return toQt(translatedData(text));
}

} // namespace baize::ui
