import QtQuick
import QtQuick3D

Effect {
    id: root

    required property int quality

    passes: Pass {
        shaders: Shader {
            stage: Shader.Fragment
            shader: `qrc:/baize/shaders/${root.quality}-lens.frag`
        }
    }
}
