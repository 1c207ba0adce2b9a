#include "command.h"

#include <QKeySequence>

namespace baize::ui {

Command::Command(Info info, Scope scope, Work work, QObject *parent)
    : QObject(parent)
    , m_info(std::move(info))
    , m_scope(scope)
    , m_work(std::move(work))
{
}

QString Command::keyName() const
{
    if (m_info.keys.isEmpty())
        return {};
    const QKeyCombination key = m_info.keys.front();
    if (key.key() >= Qt::Key_Left && key.key() <= Qt::Key_Down)
        return QStringView(u"←↑→↓").at(key.key() - Qt::Key_Left);
    return QKeySequence(key).toString(QKeySequence::NativeText);
}

QString Command::withKey(const QString &text) const
{
    if (text.isEmpty() || m_info.keys.isEmpty())
        return text + keyName();
    return tr("%1 (%2)").arg(text, keyName());
}

} // namespace baize::ui
