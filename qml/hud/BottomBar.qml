import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

Rectangle {
    id: root

    required property Director director
    required property Playback playback
    required property Inspector inspector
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

        Push {
            objectName: "undo"
            glyph: "undo"
            tip: qsTr("Undo (Ctrl+Z)")
            enabled: root.director.canUndo
            onClicked: root.director.undo()
        }
        Push {
            objectName: "redo"
            glyph: "redo"
            tip: qsTr("Redo (Ctrl+Y)")
            enabled: root.director.canRedo
            onClicked: root.director.redo()
        }
        ReplayBar {
            Layout.leftMargin: Theme.pad
            Layout.rightMargin: Theme.px(4)
            director: root.director
            playback: root.playback
            inspector: root.inspector
        }
        Push {
            objectName: "aid"
            Layout.preferredWidth: Theme.px(126)
            glyph: "aid"
            text: [qsTr("No guide"), qsTr("Aim line"), qsTr("Full paths")][root.preferences.aid]
            tip: qsTr("How much of the shot is drawn while you aim (H)")
            isFlat: true
            isLeftAligned: true
            onClicked: root.preferences.aid = (root.preferences.aid + 1) % 3
        }
        Caption {
            Layout.margins: Theme.gap
            text: qsTr("Fine aim")
            color: Theme.quiet
            font.pixelSize: Theme.small
        }
        Thumbwheel {
            objectName: "thumbwheel"
            enabled: root.director.canStroke
            aim: root.aim
        }
        ValueField {
            objectName: "angle"
            Layout.leftMargin: Theme.gap
            Layout.preferredWidth: Theme.px(112)
            Layout.preferredHeight: Theme.px(28)
            enabled: root.director.canStroke
            value: qsTr("%1°").arg((Math.round(root.aim.direction * 1000) % 360000 / 1000).toFixed(3))
            Accessible.name: qsTr("Direction in degrees")
            onEntered: entry => root.aim.typeDirection(entry)
            onAccepted: root.typed()
            Keys.onEscapePressed: root.typed()
        }
    }
}
