#pragma once

#include "online_table.h"
#include "ui/kit/preferences.h"

namespace baize::ui {

/// What the two players of an online match say to each other.
class Chat : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool isAvailable READ isAvailable NOTIFY changed FINAL)
    Q_PROPERTY(bool isOpen READ isOpen WRITE setOpen NOTIFY changed FINAL)
    Q_PROPERTY(bool isMuted READ isMuted WRITE setMuted NOTIFY changed FINAL)
    /// Each has a `name`, its `text` and `isOwn`. While the chat is muted there are none.
    Q_PROPERTY(QVariantList lines READ lines NOTIFY linesChanged FINAL)
    /// The other player's latest line, until the chat is opened.
    Q_PROPERTY(QString unread READ unread NOTIFY changed FINAL)
    Q_PROPERTY(int longestLine READ longestLine CONSTANT FINAL)

public:
    Chat(OnlineTable &table, Preferences &preferences, Notices &notices);

    [[nodiscard]] bool isAvailable() const { return m_table.mirror() && m_table.mirror()->seat(); }
    [[nodiscard]] bool isOpen() const { return m_isOpen && isAvailable(); }
    [[nodiscard]] bool isMuted() const { return m_preferences.settings().isChatMuted; }
    [[nodiscard]] QVariantList lines() const { return isMuted() ? QVariantList() : m_lines; }
    [[nodiscard]] QString unread() const { return isMuted() ? QString() : m_unread; }
    [[nodiscard]] static int longestLine() { return online::longestChatLine; }

    void setOpen(bool isOpen);
    void setMuted(bool isMuted);
    /// Opens the chat, with the keys in its field.
    void beginTyping();
    Q_INVOKABLE void say(const QString &text);

signals:
    void changed();
    void linesChanged();
    void typingWanted();
    /// For a screen reader.
    void heard(const QString &line);

private:
    void take(const online::ChatLine &line);

    OnlineTable &m_table;
    Preferences &m_preferences;
    Notices &m_notices;
    QVariantList m_lines;
    QString m_unread;
    bool m_isOpen = false;
};

} // namespace baize::ui
