pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

// What the player can do next, in one strip below the table.
Item {
    id: root

    required property Commands commands
    required property ComputerPlayer computer
    required property Guide guide
    required property TableState table
    required property Scoreboard scoreboard
    required property Playback playback
    required property Editor editor
    required property Preferences preferences

    component Prompt: FloatingBar {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.gap
    }

    Prompt {
        objectName: "hint"
        visible: !root.preferences.hasSeenHint && root.table.phase === TableState.Aiming && !strokeWarning.visible

        Caption {
            text: qsTr("Click to aim. To shoot, drag the cue back and let go, or press Space. Right-drag to look around.")
            font.pixelSize: Theme.px(13)
        }
        PushButton {
            Layout.preferredHeight: Theme.px(26)
            text: qsTr("Got it")
            onClicked: root.preferences.hasSeenHint = true
        }
    }

    Prompt {
        id: strokeWarning

        objectName: "strokeWarning"
        visible: root.guide.warning !== "" && root.table.phase === TableState.Aiming
        border.color: Theme.warning

        Icon {
            name: "warning"
            color: Theme.warning
        }
        Caption {
            text: root.guide.warning
        }
    }

    Prompt {
        visible: root.table.phase === TableState.Placing

        Caption {
            text: root.scoreboard.hand
        }
    }

    Prompt {
        objectName: "waiting"
        visible: root.table.phase === TableState.Waiting

        Caption {
            text: (root.computer.isStuck ? qsTr("%1 cannot play under this physics") : root.computer.isThinking || root.scoreboard.options.length > 0 ? qsTr("%1 is thinking…") : qsTr("%1 is lining up")).arg(root.scoreboard.names[root.scoreboard.turn])
        }
    }
    Prompt {
        visible: root.playback.isShowing && !root.playback.isPlaying

        Caption {
            text: qsTr("Replay paused")
        }
        PushButton {
            command: root.commands.named("cancel")
            objectName: "backToGame"
            Layout.preferredHeight: Theme.px(28)
            text: qsTr("Back to the game")
            isPrimary: true
        }
    }

    Prompt {
        visible: root.table.phase === TableState.Choosing || root.table.phase === TableState.Over
        border.color: Theme.accent

        Caption {
            Layout.maximumWidth: root.width / (root.scoreboard.options.length > 1 ? 5 : 2)
            Layout.rightMargin: Theme.px(4)
            text: root.scoreboard.question
            font.weight: Font.DemiBold
        }
        Repeater {
            model: root.scoreboard.options

            PushButton {
                id: option

                required property string modelData
                required property int index

                command: root.commands.named("option/" + option.index)
                Layout.maximumWidth: root.width * 0.76 / root.scoreboard.options.length
                text: option.modelData
                purpose: option.modelData
                isPrimary: option.index === 0
            }
        }
        PushButton {
            command: root.commands.named("playAgain")
            visible: root.table.phase === TableState.Over
            text: qsTr("Play again")
            isPrimary: true
        }
        PushButton {
            command: root.commands.named("newGame")
            iconName: ""
            visible: root.table.phase === TableState.Over
            text: qsTr("New game")
        }
    }

    EditorBar {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.gap
        visible: root.table.phase === TableState.Editing
        commands: root.commands
        editor: root.editor
    }
}
