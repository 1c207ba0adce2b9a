import QtQuick
import QtQuick3D
import Baize.Models

// Every surface has a shader of its own, which works out the lamps directly. The properties here reach them all as
// uniforms, and lamps.glsl says what they hold.
CustomMaterial {
    id: root

    required property Scenery scenery
    required property CameraRig rig
    required property int quality
    required property string vertexName
    required property string fragmentName
    property bool isSeeThrough: false

    property vector2d tableSize: root.scenery.lighting.tableSize
    property vector2d rail: root.scenery.lighting.rail
    property vector4d lamps: root.scenery.lighting.lamps
    property vector2d canopy: root.scenery.lighting.canopy
    property vector3d room: root.scenery.lighting.room
    property vector4d sconces: root.scenery.lighting.sconces
    property vector3d clothColour: root.scenery.lighting.clothColour
    property vector3d woodColour: root.scenery.lighting.woodColour
    property vector3d eye: root.rig.sceneEye
    property real pixelSize: root.rig.pixelSize

    shadingMode: CustomMaterial.Unshaded
    cullMode: root.isSeeThrough ? Material.NoCulling : Material.BackFaceCulling
    vertexShader: `qrc:/baize/shaders/${root.quality}-${root.vertexName}.vert`
    fragmentShader: `qrc:/baize/shaders/${root.quality}-${root.fragmentName}.frag`
    sourceBlend: root.isSeeThrough ? CustomMaterial.One : CustomMaterial.NoBlend
    destinationBlend: root.isSeeThrough ? CustomMaterial.OneMinusSrcAlpha : CustomMaterial.NoBlend
}
