#include "textures.h"

#include <QGuiApplication>
#include <QImage>
#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace baize::ui {
namespace {

void upload(QQuick3DTextureData &texture, const QImage &image)
{
    texture.setSize(image.size());
    texture.setFormat(QQuick3DTextureData::RGBA8);
    texture.setTextureData({reinterpret_cast<const char *>(image.constBits()), image.sizeInBytes()});
}

double hashed(unsigned x, unsigned y)
{
    unsigned bits = x * 0x9E3779B1U ^ (y + 0x7F4A7C15U) * 0x85EBCA77U;
    bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
    return ((bits ^ (bits >> 13U)) & 0xFFFFU) / 65535.0 - 0.5;
}

/// Smooth noise about zero, on a lattice of `columns` by `rows` that wraps at u = v = 1.
double noiseAt(double u, double v, unsigned columns, unsigned rows)
{
    const auto column = static_cast<unsigned>(u * columns);
    const auto row = static_cast<unsigned>(v * rows);
    const auto eased = [](double share) { return share * share * (3 - 2 * share); };
    const auto along = [&](unsigned at) {
        const unsigned y = at % rows + 1000 * columns;
        return std::lerp(hashed(column % columns, y), hashed((column + 1) % columns, y), eased(u * columns - column));
    };
    return std::lerp(along(row), along(row + 1), eased(v * rows - row));
}

} // namespace

NoiseTexture::NoiseTexture(QQuick3DObject *parent)
    : QQuick3DTextureData(parent)
{
    constexpr int size = 256;

    QImage image(size, size, QImage::Format_RGBA8888);
    const auto toByte = [](double value) { return std::clamp(static_cast<int>(128 + 255 * value), 0, 255); };
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            const double u = (x + 0.5) / size;
            const double v = (y + 0.5) / size;
            const double nap
                = 0.62 * noiseAt(u, v, 256, 256) + 0.3 * noiseAt(u, v, 96, 96) + 0.1 * noiseAt(u, v, 24, 24);
            const double wavy = v + 1 + 0.05 * noiseAt(u, v, 4, 3);
            const double grain
                = 0.42 * noiseAt(u, wavy, 2, 14) + 0.34 * noiseAt(u, wavy, 5, 60) + 0.26 * noiseAt(u, wavy, 24, 128);
            image.setPixelColor(
                x, y, {toByte(nap), toByte(grain), toByte(0.6 * noiseAt(u, v, 5, 5) + 0.4 * noiseAt(u, v, 13, 13))});
        }
    }
    upload(*this, image);
}

NumberTexture::NumberTexture(QQuick3DObject *parent)
    : QQuick3DTextureData(parent)
{
    constexpr int cell = 128;

    QImage image(4 * cell, 4 * cell, QImage::Format_RGBA8888);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont font = QGuiApplication::font();
    font.setWeight(QFont::Bold);
    for (int number = 1; number <= 15; ++number) {
        font.setPixelSize(number < 10 ? 96 : 76);
        QPainterPath digits;
        digits.addText(0, 0, font, QString::number(number));
        if (const QRectF box = digits.boundingRect(); number == 6 || number == 9)
            digits.addRect(box.left() + 6, box.bottom() + 6, box.width() - 12, 7);
        const int row = number / 4;
        digits.translate(QPointF(number % 4 + 0.5, row + 0.5) * cell - digits.boundingRect().center());
        painter.fillPath(digits, Qt::black);
    }
    painter.end();
    upload(*this, image);
}

} // namespace baize::ui
