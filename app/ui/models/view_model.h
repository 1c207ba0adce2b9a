#pragma once

#include <QObject>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

#include <string_view>

namespace baize::ui {

[[nodiscard]] inline QString toQt(std::string_view text)
{
    return QString::fromUtf8(QByteArrayView(text));
}

} // namespace baize::ui
