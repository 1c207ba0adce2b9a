#pragma once

#include <QAccessible>
#include <QQuickItem>

namespace baize::ui {

/// Has a screen reader speak, wherever the keyboard's focus is. Its accessible name is the last thing that it said.
class Announcer : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString said MEMBER m_said NOTIFY saidChanged FINAL)

public:
    using QQuickItem::QQuickItem;

    Q_INVOKABLE void say(const QString &text)
    {
        if (text.isEmpty())
            return;
        m_said = text;
        emit saidChanged();
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        QAccessibleAnnouncementEvent announcement(this, text);
        QAccessible::updateAccessibility(&announcement);
#else
        // Linux's readers speak a notification as it is shown, and others an alert.
        for (const QAccessible::Event type : {QAccessible::ObjectShow, QAccessible::Alert}) {
            QAccessibleEvent event(this, type);
            QAccessible::updateAccessibility(&event);
        }
#endif
    }

signals:
    void saidChanged();

private:
    QString m_said;
};

} // namespace baize::ui
