import QtQuick
import QtQuick3D
import Baize.Models

// A material that the balls and the cue cast shadows on, and show in.
LitMaterial {
    id: root

    required property Stage stage

    property int ballCount: root.stage.tracedBalls.count
    property TextureInput balls: TextureInput {
        texture: Texture {
            textureData: root.stage.tracedBalls
            minFilter: Texture.Nearest
            magFilter: Texture.Nearest
        }
    }
    property vector4d cueTip: root.stage.cueTipSphere
    property vector4d cueButt: root.stage.cueButtSphere
}
