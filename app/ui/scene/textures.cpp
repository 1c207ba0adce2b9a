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

double napAt(double u, double v)
{
    return 0.6 * noiseAt(u, v, 512, 384) + 0.42 * noiseAt(u, v, 160, 256) + 0.2 * noiseAt(u, v, 72, 56);
}

/// A plank is a slice through a tree's rings, which wander, and each of which darkens through its year.
double woodAt(double u, double v)
{
    constexpr double rings = 22;

    const double age = rings * v + 5.5 * noiseAt(u, v, 2, 3) + 1.5 * noiseAt(u, v, 5, 9) + 0.3 * noiseAt(u, v, 28, 40);
    const double season = age - std::floor(age);
    const double ring = 0.4 - std::min(season * season * 1.25, 6 * (1 - season));
    return 0.3 * ring + 0.4 * noiseAt(u, v, 2, 7) + 0.28 * noiseAt(u, v, 6, 110) + 0.26 * noiseAt(u, v, 56, 256);
}

double leatherAt(double u, double v)
{
    return 1.5 * std::abs(noiseAt(u, v, 128, 128)) - 0.28 + 0.3 * noiseAt(u, v, 9, 9);
}

/// A lattice of lozenges, with a rosette in each.
double motifAt(double u, double v)
{
    const double across = std::abs(u - 0.5);
    const double down = std::abs(v - 0.5);
    const double x = across + down < 0.5 ? across : 0.5 - across;
    const double y = across + down < 0.5 ? down : 0.5 - down;
    const double petals = std::hypot(x, y) * (1 + 0.22 * std::cos(8 * std::atan2(y, x)));
    if (std::abs(x + y - 0.46) < 0.012 || std::abs(petals - 0.15) < 0.02 || x + y < 0.05)
        return 0.45;
    return petals < 0.15 || x + y > 0.47 ? -0.3 : -0.04;
}

} // namespace

PatternTexture::PatternTexture(QQuick3DObject *parent)
    : QQuick3DTextureData(parent)
{
    constexpr int size = 512;

    QImage image(size, size, QImage::Format_RGBA8888);
    uchar *byte = image.bits();
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            const double u = (x + 0.5) / size;
            const double v = (y + 0.5) / size;
            for (const double value : {napAt(u, v), woodAt(u, v), leatherAt(u, v), motifAt(u, v)})
                *byte++ = static_cast<uchar>(std::clamp(128 + 255 * value, 0.0, 255.0));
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
