import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

RowLayout {
    id: root

    required property Commands commands
    required property Editor editor

    Layout.fillWidth: false
    spacing: Theme.px(4)

    SlimButton {
        command: root.commands.named("removeBall")
        text: qsTr("Remove")
        purpose: qsTr("Take %1 off the table").arg(root.editor.selection)
    }
    SlimButton {
        command: root.commands.named("strikeBall")
        text: qsTr("Use as cue ball")
        purpose: qsTr("Make %1 the ball that you strike").arg(root.editor.selection)
    }
    SlimButton {
        command: root.commands.named("clearTable")
        text: qsTr("Clear")
    }
    SlimButton {
        command: root.commands.named("saveLayout")
        iconName: ""
        text: qsTr("Save…")
    }
    SlimButton {
        command: root.commands.named("doneEditing")
        text: qsTr("Done")
        isPrimary: true
    }
}
