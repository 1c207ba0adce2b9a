#include "chat.h"

#include "online/fields.h"

namespace baize::ui {

Chat::Chat(OnlineTable &table, Preferences &preferences, Notices &notices)
    : m_table(table)
    , m_preferences(preferences)
    , m_notices(notices)
{
    connect(&table, &OnlineTable::sessionChanged, this, [this] {
        m_lines.clear();
        m_unread.clear();
        if (const online::Session *session = m_table.session()) {
            connect(session, &online::Session::heard, this, &Chat::take);
            connect(session, &online::Session::chatRefused, this, [this](const Error &why) {
                m_notices.remark(tr("Your message was not sent. %1").arg(words(why)));
            });
        }
        emit linesChanged();
        emit changed();
    });
}

void Chat::take(const online::ChatLine &line)
{
    constexpr qsizetype mostLines = 200;

    const QString name = toQt(m_table.mirror()->state().players.at(line.seat).name);
    const bool isOwn = line.seat == m_table.mirror()->seat();
    m_lines << QVariantMap{{"name", name}, {"text", toQt(line.text)}, {"isOwn", isOwn}};
    if (m_lines.size() > mostLines)
        m_lines.removeFirst();
    const QString whole = tr("%1: %2").arg(name, toQt(line.text));
    m_unread = isOwn || isOpen() ? QString() : whole;
    emit linesChanged();
    emit changed();
    if (!isOwn && !isMuted())
        emit heard(whole);
}

void Chat::setOpen(bool isOpen)
{
    m_isOpen = isOpen;
    m_unread.clear();
    emit changed();
}

void Chat::setMuted(bool isMuted)
{
    m_preferences.set(&Settings::isChatMuted, isMuted);
    m_unread.clear();
    emit linesChanged();
    emit changed();
}

void Chat::beginTyping()
{
    if (!isAvailable()) {
        m_notices.remark(tr("Only the players of an online match have a chat."));
        return;
    }
    setOpen(true);
    emit typingWanted();
}

void Chat::say(const QString &text)
{
    const QString line = online::plainLine(text.left(longestLine()));
    if (isAvailable() && !isMuted() && !line.isEmpty())
        m_table.session()->say(line.toStdString());
}

} // namespace baize::ui
