pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import Baize.Models

View3D {
    id: root

    required property CameraRig rig
    required property Scenery scenery
    required property Stage stage
    required property Guide guide
    required property Traces traces
    required property ReviewModels coaching
    required property int quality
    required property bool isMultisampled
    required property bool showsTraces

    component Lit: LitMaterial {
        scenery: root.scenery
        rig: root.rig
        quality: root.quality
    }
    // What the balls and the cue cast shadows on, and show in.
    component Traced: Lit {
        property int ballCount: root.stage.tracedBalls.count
        property TextureInput balls: TextureInput {
            texture: ballTexture
        }
        property vector4d cueTip: root.stage.cueTipSphere
        property vector4d cueButt: root.stage.cueButtSphere
    }
    component Surface: Traced {
        property TextureInput patterns: TextureInput {
            texture: patternTexture
        }
        property real nearFocus: 0

        vertexName: "surface"
    }

    camera: eye
    // Qt's own supersampling looks at a square of four points, which gives a nearly level edge one shade between its
    // two colours. Multisampling staggers its points, so that each gives a shade.
    environment: SceneEnvironment {
        backgroundMode: SceneEnvironment.Color
        clearColor: "#0b0a09"
        tonemapMode: SceneEnvironment.TonemapModeNone
        antialiasingMode: root.isMultisampled ? SceneEnvironment.MSAA : SceneEnvironment.NoAA
        antialiasingQuality: SceneEnvironment.High
        effects: root.quality > 1 ? [fineLens] : root.quality > 0 ? [lens] : []
    }

    CustomCamera {
        id: eye

        position: root.rig.position
        rotation: root.rig.rotation
        projection: root.rig.projection
    }
    Lens {
        id: lens

        quality: 1
    }
    Lens {
        id: fineLens

        quality: 2
    }
    // These stand apart, since Qt 6.4 writes to freed memory when a material dies with a texture of its own.
    Texture {
        id: patternTexture

        textureData: PatternTexture {}
        generateMipmaps: true
        mipFilter: Texture.Linear
    }
    Texture {
        id: numberTexture

        textureData: NumberTexture {}
        generateMipmaps: true
        mipFilter: Texture.Linear
    }
    Texture {
        id: ballTexture

        textureData: root.stage.tracedBalls
        minFilter: Texture.Nearest
        magFilter: Texture.Nearest
    }
    Surface {
        id: solid

        fragmentName: "solid"
    }
    Surface {
        id: furnishing

        fragmentName: "solid"
        ballCount: 0
        cueTip: Qt.vector4d(0, 0, 0, 0)
        nearFocus: 1 / root.rig.distance
    }
    Lit {
        id: onCloth

        vertexName: "overlay"
        fragmentName: "overlay"
        isSeeThrough: true
    }
    Lit {
        id: inRoom

        vertexName: "overlay"
        fragmentName: "shade"
        isSeeThrough: true
        sourceBlend: CustomMaterial.DstColor
        destinationBlend: CustomMaterial.Zero
    }

    // What is solid is drawn in the order of these biases, the smallest first, so that little is drawn over.
    Model {
        geometry: root.scenery.cloth
        materials: Surface {
            fragmentName: "cloth"
        }
        depthBias: -30
    }
    Model {
        geometry: root.scenery.table
        materials: [solid]
    }
    Model {
        visible: root.stage.showsCue
        position: root.stage.cueTip
        rotation: root.stage.cueRotation
        geometry: root.stage.cue
        materials: [solid]
    }
    Model {
        visible: root.showsTraces
        geometry: root.traces.arrows
        materials: [solid]
    }
    Repeater3D {
        model: root.scenery.parts

        Node {
            id: part

            required property RoomPart modelData

            visible: part.modelData.isInView

            Model {
                geometry: part.modelData.solid
                materials: [furnishing]
                depthBias: 30
            }
            Model {
                geometry: part.modelData.shade
                materials: [inRoom]
                depthBias: 500
            }
        }
    }

    // What is see-through is drawn in the order of these, the largest first.
    Model {
        visible: root.showsTraces
        geometry: root.coaching.positionAid.map
        materials: [onCloth]
        depthBias: 450
    }
    Model {
        geometry: root.scenery.marks
        materials: [onCloth]
        depthBias: 400
    }
    Model {
        visible: root.stage.showsCue && root.quality === 0
        position: Qt.vector3d(root.stage.cueTip.x, root.stage.cueTip.y, 0.0004)
        eulerRotation.z: root.stage.cueDirection
        scale.x: root.stage.cueShadowLength
        geometry: root.stage.cueShadow
        materials: [onCloth]
        depthBias: 400
    }
    Model {
        visible: root.stage.tracedBalls.count === 0
        geometry: root.stage.card
        instancing: root.stage.balls
        materials: Lit {
            vertexName: "shadow"
            fragmentName: "shadow"
            isSeeThrough: true
        }
        depthBias: 300
    }
    Model {
        visible: root.showsTraces
        geometry: root.coaching.explanation.picture
        materials: [onCloth]
        depthBias: 250
    }
    Model {
        geometry: root.guide.marks
        materials: [onCloth]
        depthBias: 200
    }
    Model {
        visible: root.showsTraces
        geometry: root.traces.paths
        materials: [onCloth]
        depthBias: 200
    }
    Model {
        geometry: root.guide.path
        materials: [onCloth]
        depthBias: 200
    }
    Model {
        geometry: root.stage.card
        instancing: root.stage.balls
        materials: Traced {
            property TextureInput numbers: TextureInput {
                texture: numberTexture
            }

            vertexName: "ball"
            fragmentName: "ball"
            isSeeThrough: true
        }
    }
}
