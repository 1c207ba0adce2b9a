#include "qr_code.h"

#include <QPainter>

#include <qrencode.h>

namespace baize::ui {

void QrCode::setText(const QString &text)
{
    m_text = text;
    emit textChanged();
    update();
}

void QrCode::paint(QPainter *painter)
{
    constexpr int margin = 4; // modules on each side, as the standard asks

    painter->fillRect(boundingRect(), Qt::white);
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
        QRcode_encodeString8bit(m_text.toUtf8().constData(), 0, QR_ECLEVEL_M), QRcode_free);
    if (!code)
        return;
    // Whole pixels, so that every module is sharp.
    const int module = std::max(1, static_cast<int>(std::min(width(), height())) / (code->width + 2 * margin));
    const int side = module * code->width;
    const QPoint corner((static_cast<int>(width()) - side) / 2, (static_cast<int>(height()) - side) / 2);
    for (int index = 0; index < code->width * code->width; ++index) {
        if ((code->data[index] & 1U) != 0) {
            const QPoint place(index % code->width, index / code->width);
            painter->fillRect(QRect(corner + module * place, QSize(module, module)), Qt::black);
        }
    }
}

} // namespace baize::ui
