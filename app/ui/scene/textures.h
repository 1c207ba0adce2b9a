#pragma once

#include <QQuick3DTextureData>
#include <QtQml/qqmlregistration.h>

namespace baize::ui {

/// Patterns that tile, each about one half: the cloth's nap in red, wood with its grain along u in green, leather in
/// blue, and the rug's motif in alpha.
class PatternTexture : public QQuick3DTextureData {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit PatternTexture(QQuick3DObject *parent = nullptr);
};

/// The numbers 0 to 15 on a grid of four by four, as ink in the alpha channel.
class NumberTexture : public QQuick3DTextureData {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit NumberTexture(QQuick3DObject *parent = nullptr);
};

} // namespace baize::ui
