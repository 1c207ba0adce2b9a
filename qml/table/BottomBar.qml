import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

Rectangle {
    id: root

    required property Commands commands
    required property TableState table
    required property Playback playback
    required property Aim aim
    required property Preferences preferences

    // The keyboard belongs to the table again.
    signal typed

    implicitHeight: Theme.px(48)
    color: Theme.panel

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.px(10)
        anchors.rightMargin: Theme.px(10)
        spacing: Theme.px(2)

        PushButton {
            command: root.commands.named("undo")
            enabled: root.table.canUndo
        }
        PushButton {
            command: root.commands.named("redo")
            enabled: root.table.canRedo
        }
        ReplayBar {
            Layout.leftMargin: Theme.pad
            Layout.rightMargin: Theme.px(4)
            commands: root.commands
            playback: root.playback
        }
        PushButton {
            command: root.commands.named("aid")
            Layout.preferredWidth: Theme.px(126)
            text: [qsTr("No guide"), qsTr("Aim line"), qsTr("Full paths")][root.preferences.aid]
            isFlat: true
            isLeftAligned: true
        }
        Caption {
            Layout.margins: Theme.gap
            text: qsTr("Fine aim")
            color: Theme.quiet
            font.pixelSize: Theme.small
        }
        Thumbwheel {
            objectName: "thumbwheel"
            enabled: root.table.canStroke
            aim: root.aim
            commands: root.commands
        }
        ValueField {
            objectName: "angle"
            Layout.leftMargin: Theme.gap
            Layout.preferredWidth: Theme.px(112)
            Layout.preferredHeight: Theme.px(28)
            enabled: root.table.canStroke
            value: qsTr("%1°").arg((Math.round(root.aim.direction * 1000) % 360000 / 1000).toFixed(3))
            Accessible.name: qsTr("Direction in degrees")
            onEntered: entry => root.aim.typeDirection(entry)
            onAccepted: root.typed()
            Keys.onEscapePressed: root.typed()
        }
    }
}
