pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

// What the player can do next, in one strip below the table.
Item {
    id: root

    required property Director director
    required property Scoreboard scoreboard
    required property Opponent opponent
    required property Playback playback
    required property Editor editor
    required property Lobby lobby
    required property Preferences preferences
    required property Pages pages

    component Prompt: Floater {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.gap
    }

    Prompt {
        objectName: "hint"
        visible: !root.preferences.hasSeenHint && root.director.phase === Director.Aiming

        Caption {
            text: qsTr("Click to aim. To shoot, drag the cue back and let go, or press Space. Right-drag to look around.")
            font.pixelSize: Theme.px(13)
        }
        Push {
            Layout.preferredHeight: Theme.px(26)
            text: qsTr("Got it")
            onClicked: root.preferences.hasSeenHint = true
        }
    }

    Prompt {
        visible: root.director.phase === Director.Placing

        Caption {
            text: qsTr("Ball in hand %1: drag the cue ball, or use the arrow keys and Enter.").arg(root.scoreboard.hand)
        }
    }

    Prompt {
        objectName: "waiting"
        visible: root.director.phase === Director.Waiting

        Caption {
            text: (root.opponent.isThinking || root.scoreboard.options.length > 0 ? qsTr("%1 is thinking…") : qsTr("%1 is lining up")).arg(root.scoreboard.names[root.scoreboard.turn])
        }
    }
    Prompt {
        visible: root.playback.isShowing && !root.playback.isPlaying

        Caption {
            text: qsTr("Replay paused")
        }
        Push {
            objectName: "backToGame"
            Layout.preferredHeight: Theme.px(28)
            text: qsTr("Back to the game")
            tip: qsTr("Esc")
            isPrimary: true
            onClicked: root.playback.finish()
        }
    }

    Prompt {
        visible: root.director.phase === Director.Choosing || root.director.phase === Director.Over
        border.color: Theme.accent

        Caption {
            Layout.maximumWidth: root.width / (root.scoreboard.options.length > 1 ? 5 : 2)
            Layout.rightMargin: Theme.px(4)
            text: root.scoreboard.question
            font.weight: Font.DemiBold
        }
        Repeater {
            model: root.scoreboard.options

            Push {
                id: option

                required property string modelData
                required property int index

                objectName: "option/" + option.index
                Layout.maximumWidth: root.width * 0.76 / root.scoreboard.options.length
                text: option.modelData
                tip: qsTr("%1 (%2)").arg(option.modelData).arg(option.index + 1)
                isPrimary: option.index === 0
                onClicked: root.director.choose(option.index)
            }
        }
        Push {
            objectName: "playAgain"
            visible: root.director.phase === Director.Over
            text: qsTr("Play again")
            isPrimary: true
            onClicked: root.lobby.rackAgain()
        }
        Push {
            visible: root.director.phase === Director.Over
            text: qsTr("New game")
            onClicked: root.pages.showNewGame()
        }
    }

    Prompt {
        visible: root.director.phase === Director.Editing

        Caption {
            text: qsTr("Drag a ball, or click the cloth to add one.")
            color: Theme.quiet
            font.pixelSize: Theme.px(13)
        }
        Push {
            objectName: "removeBall"
            text: qsTr("Remove")
            tip: qsTr("Take %1 off the table (Delete)").arg(root.editor.selection)
            onClicked: root.editor.remove()
        }
        Push {
            objectName: "strikeBall"
            text: qsTr("Use as cue ball")
            tip: qsTr("Make %1 the ball that you strike (Space)").arg(root.editor.selection)
            onClicked: root.editor.strikeSelected()
        }
        Push {
            objectName: "clearTable"
            text: qsTr("Clear")
            tip: qsTr("Take off every ball but the one you strike")
            onClicked: root.editor.clear()
        }
        Push {
            objectName: "saveLayout"
            text: qsTr("Save…")
            tip: qsTr("Keep this layout (Ctrl+S)")
            onClicked: root.pages.showSaveLayout()
        }
        Push {
            objectName: "doneEditing"
            text: qsTr("Done")
            tip: qsTr("Enter")
            isPrimary: true
            onClicked: root.editor.toggle()
        }
    }
}
