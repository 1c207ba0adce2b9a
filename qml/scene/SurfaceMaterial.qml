import QtQuick
import QtQuick3D

// Every surface has a small shader of its own that works out the lamps directly. That costs a software renderer
// a fraction of what lights and a probe do.
CustomMaterial {
    id: root

    required property vector2d tableSize
    property bool isSeeThrough: false

    shadingMode: CustomMaterial.Unshaded
    cullMode: Material.NoCulling
    vertexShader: "shaders/surface.vert"
    sourceBlend: root.isSeeThrough ? CustomMaterial.One : CustomMaterial.NoBlend
    destinationBlend: root.isSeeThrough ? CustomMaterial.OneMinusSrcAlpha : CustomMaterial.NoBlend
}
