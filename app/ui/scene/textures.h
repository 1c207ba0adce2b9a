#pragma once

#include <QQuick3DTextureData>
#include <QtQml/qqmlregistration.h>

namespace baize::ui {

/// Noise that tiles: the cloth's nap in red, wood grain along u in green, and slow mottling in blue.
class NoiseTexture : public QQuick3DTextureData {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit NoiseTexture(QQuick3DObject *parent = nullptr);
};

/// The numbers 0 to 15 on a grid of four by four, as ink in the alpha channel.
class NumberTexture : public QQuick3DTextureData {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit NumberTexture(QQuick3DObject *parent = nullptr);
};

} // namespace baize::ui
