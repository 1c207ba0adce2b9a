import QtQuick
import Baize
import Baize.Models

FloatingBar {
    id: root

    required property Commands commands
    required property Editor editor

    Caption {
        text: qsTr("Drag a ball, or click the cloth to add one.")
        color: Theme.quiet
        font.pixelSize: Theme.px(13)
    }
    PushButton {
        command: root.commands.named("removeBall")
        text: qsTr("Remove")
        purpose: qsTr("Take %1 off the table").arg(root.editor.selection)
    }
    PushButton {
        command: root.commands.named("strikeBall")
        text: qsTr("Use as cue ball")
        purpose: qsTr("Make %1 the ball that you strike").arg(root.editor.selection)
    }
    PushButton {
        command: root.commands.named("clearTable")
        text: qsTr("Clear")
    }
    PushButton {
        command: root.commands.named("saveLayout")
        iconName: ""
        text: qsTr("Save…")
    }
    PushButton {
        command: root.commands.named("doneEditing")
        text: qsTr("Done")
        isPrimary: true
    }
}
