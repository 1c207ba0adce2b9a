#pragma once

#include <QPainter>
#include <QPointer>
#include <QQuickPaintedItem>

namespace baize::ui {

/// A flat picture that a view model makes, for a DrawingView to show at any size.
class Drawing : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")

public:
    /// A painting must own all that it draws.
    using Painting = std::function<void(QPainter &painter, const QSizeF &size)>;

    [[nodiscard]] const Painting &painting() const { return m_painting; }

    void set(Painting painting)
    {
        m_painting = std::move(painting);
        emit changed();
    }

signals:
    void changed();

private:
    Painting m_painting;
};

class DrawingView : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(baize::ui::Drawing *drawing READ drawing WRITE setDrawing NOTIFY drawingChanged FINAL)

public:
    using QQuickPaintedItem::QQuickPaintedItem;

    [[nodiscard]] Drawing *drawing() const { return m_drawing; }

    void setDrawing(Drawing *drawing)
    {
        m_drawing = drawing;
        if (drawing)
            connect(drawing, &Drawing::changed, this, [this] { update(); });
        emit drawingChanged();
    }

    void paint(QPainter *painter) override
    {
        painter->setRenderHint(QPainter::Antialiasing);
        if (m_drawing && m_drawing->painting())
            m_drawing->painting()(*painter, size());
    }

signals:
    void drawingChanged();

private:
    QPointer<Drawing> m_drawing;
};

} // namespace baize::ui
