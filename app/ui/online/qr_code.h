#pragma once

#include <QQuickPaintedItem>
#include <QtQml/qqmlregistration.h>

namespace baize::ui {

/// Draws a text as a QR code, in black on white, with the margin that a scanner needs.
class QrCode : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString text READ text WRITE setText NOTIFY textChanged FINAL)

public:
    [[nodiscard]] QString text() const { return m_text; }
    void setText(const QString &text);

    void paint(QPainter *painter) override;

signals:
    void textChanged();

private:
    QString m_text;
};

} // namespace baize::ui
