import QtQuick
import QtQuick3D
import Baize.Models

View3D {
    id: root

    required property CameraRig rig
    required property RoomMeshes room
    required property Stage stage
    required property Guide guide
    required property Traces traces
    required property int quality

    // Every quality draws a still table at twice the size. They differ in what they spend on a moving one.
    readonly property bool isSupersampled: root.quality > 1 || root.stage.isStill

    component Noise: Texture {
        textureData: NoiseTexture {}
        generateMipmaps: true
        mipFilter: Texture.Linear
    }

    camera: eye
    environment: SceneEnvironment {
        backgroundMode: SceneEnvironment.Color
        clearColor: "#0b0c0e"
        tonemapMode: SceneEnvironment.TonemapModeNone
        antialiasingMode: root.isSupersampled ? SceneEnvironment.SSAA : root.quality > 0 ? SceneEnvironment.MSAA : SceneEnvironment.NoAA
        antialiasingQuality: root.isSupersampled ? SceneEnvironment.VeryHigh : SceneEnvironment.High
    }

    onWidthChanged: root.rig.resize(root.width, root.height)
    onHeightChanged: root.rig.resize(root.width, root.height)

    PerspectiveCamera {
        id: eye

        position: root.rig.position
        rotation: root.rig.rotation
        fieldOfView: root.rig.fieldOfView
        clipNear: root.rig.distance / 12
        clipFar: root.rig.distance * 4 + 20
    }

    SurfaceMaterial {
        id: varnish

        property real lampHeight: root.room.lampHeight
        property TextureInput speckle: TextureInput {
            texture: Noise {}
        }

        tableSize: root.room.size
        fragmentShader: "shaders/solid.frag"
    }

    SurfaceMaterial {
        id: overlay

        property real pixelAngle: root.rig.fieldOfView * Math.PI / 180 / root.height

        tableSize: root.room.size
        vertexShader: "shaders/overlay.vert"
        fragmentShader: "shaders/overlay.frag"
        isSeeThrough: true
    }

    Model {
        geometry: root.room.cloth
        materials: SurfaceMaterial {
            property TextureInput speckle: TextureInput {
                texture: Noise {}
            }

            tableSize: root.room.size
            fragmentShader: "shaders/cloth.frag"
        }
        depthBias: -30
    }

    Model {
        geometry: root.room.solid
        materials: [varnish]
    }

    Model {
        // From above, it would hide the table.
        visible: root.rig.position.z < root.room.lampHeight
        geometry: root.room.lamp
        materials: [varnish]
    }

    Model {
        geometry: root.room.floor
        materials: SurfaceMaterial {
            tableSize: root.room.size
            fragmentShader: "shaders/floor.frag"
        }
        depthBias: 30
    }

    Model {
        geometry: root.room.walls
        materials: SurfaceMaterial {
            tableSize: root.room.size
            fragmentShader: "shaders/painted.frag"
            cullMode: Material.BackFaceCulling
        }
        depthBias: 30
    }

    Model {
        visible: root.stage.showsCue
        position: root.stage.cueTip
        rotation: root.stage.cueRotation
        geometry: root.stage.cue
        materials: [varnish]
    }

    Model {
        geometry: root.traces.arrows
        materials: [varnish]
    }

    // What is see-through is drawn in the order of these biases, the largest first.
    Model {
        geometry: root.room.marks
        materials: [overlay]
        depthBias: 400
    }

    Model {
        visible: root.stage.showsCue
        position: Qt.vector3d(root.stage.cueTip.x, root.stage.cueTip.y, 0.0004)
        eulerRotation.z: root.stage.cueDirection
        scale.x: root.stage.cueShadowLength
        geometry: root.stage.cueShadow
        materials: [overlay]
        depthBias: 400
    }

    Model {
        geometry: root.stage.card
        instancing: root.stage.balls
        materials: SurfaceMaterial {
            tableSize: root.room.size
            vertexShader: "shaders/shadow.vert"
            fragmentShader: "shaders/shadow.frag"
            isSeeThrough: true
        }
        depthBias: 300
    }

    Model {
        geometry: root.guide.marks
        materials: [overlay]
        depthBias: 200
    }

    Model {
        geometry: root.traces.paths
        materials: [overlay]
        depthBias: 200
    }
    Model {
        geometry: root.guide.path
        materials: [overlay]
        depthBias: 200
    }

    Model {
        geometry: root.stage.card
        instancing: root.stage.balls
        materials: SurfaceMaterial {
            property real lampHeight: root.room.lampHeight
            property vector3d clothColour: root.room.clothColour
            property TextureInput numbers: TextureInput {
                texture: Texture {
                    textureData: NumberTexture {}
                    generateMipmaps: true
                    mipFilter: Texture.Linear
                }
            }

            tableSize: root.room.size
            vertexShader: "shaders/ball.vert"
            fragmentShader: "shaders/ball.frag"
            isSeeThrough: true
        }
    }
}
