import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

// Undo and the replay, then the status line, then whatever there is to choose or to call.
Rectangle {
    id: root

    required property Commands commands
    required property TableState table
    required property Playback playback
    required property Preferences preferences
    required property StatusLine status
    required property Scoreboard scoreboard
    required property Calls calls
    required property Editor editor
    required property Pointer pointer
    // The inspector has controls of its own, and leaves only the status line.
    required property bool isInspecting

    readonly property bool isEditing: root.table.phase === TableState.Editing

    implicitHeight: Theme.bottomHeight
    color: Theme.panel

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.px(6)
        anchors.rightMargin: Theme.px(4)
        spacing: Theme.gap

        RowLayout {
            visible: !root.isInspecting
            spacing: 0

            SlimButton {
                command: root.commands.named("undo")
                enabled: root.table.canUndo
            }
            SlimButton {
                command: root.commands.named("redo")
                Layout.rightMargin: Theme.px(6)
                enabled: root.table.canRedo
            }
            ReplayBar {
                commands: root.commands
                playback: root.playback
                preferences: root.preferences
                isBrief: root.status.needsRoom
            }
            SlimButton {
                command: root.commands.named("aid")
                visible: !root.status.needsRoom && root.table.canChooseGuide
                purpose: [qsTr("Guide: none"), qsTr("Guide: the aim line"), qsTr("Guide: full paths")][root.preferences.guideMode]
                iconName: ["aid-none", "aid", "aid-full"][root.preferences.guideMode]
            }
            SlimButton {
                command: root.commands.named("positionMap")
                visible: !root.status.needsRoom && root.table.canChooseGuide && root.status.topic !== StatusLine.Welcome
                isOn: root.preferences.showsPositionMap
            }
            SlimButton {
                command: root.commands.named("why")
                Layout.leftMargin: Theme.px(4)
                visible: !root.status.needsRoom && root.playback.hasShot
                text: qsTr("Why?")
            }
            Rectangle {
                Layout.leftMargin: Theme.px(6)
                Layout.preferredWidth: 1
                Layout.preferredHeight: Theme.px(16)
                color: Theme.hover
            }
        }
        StatusText {
            status: root.status
            pointer: root.pointer
            hasPrompts: !root.isInspecting
        }
        Prompts {
            visible: !root.isInspecting
            commands: root.commands
            table: root.table
            status: root.status
            scoreboard: root.scoreboard
            preferences: root.preferences
            room: root.width - Theme.px(320)
        }
        EditorBar {
            visible: root.isEditing && !root.isInspecting
            commands: root.commands
            editor: root.editor
        }
        CallBar {
            visible: root.table.canStroke || root.table.phase === TableState.Waiting
            enabled: root.table.canStroke
            commands: root.commands
            calls: root.calls
        }
    }
}
