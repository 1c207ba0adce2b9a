pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

Rectangle {
    id: root

    required property Director director
    required property Scoreboard scoreboard
    required property Editor editor
    required property Lobby lobby
    required property CameraRig rig
    required property Pages pages

    implicitHeight: Theme.px(54)
    color: Theme.panel

    RowLayout {
        anchors.left: parent.left
        anchors.leftMargin: Theme.px(10)
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.gap

        Push {
            objectName: "menu"
            glyph: "menu"
            tip: qsTr("Menu (M)")
            onClicked: root.pages.showMenu()
        }
        ColumnLayout {
            spacing: 0

            Caption {
                text: root.scoreboard.title
                font.weight: Font.DemiBold
            }
            Caption {
                text: root.scoreboard.subtitle
                color: Theme.quiet
                font.pixelSize: Theme.small
            }
        }
    }

    RowLayout {
        anchors.centerIn: parent
        visible: !root.director.isPractice
        spacing: Theme.gap

        Repeater {
            model: 2

            PlayerScore {
                id: player

                required property int index

                name: root.scoreboard.names[player.index]
                score: root.scoreboard.scores[player.index]
                note: root.scoreboard.notes[player.index]
                isUp: root.scoreboard.turn === player.index
                isMirrored: player.index === 1
            }
        }
    }

    RowLayout {
        anchors.centerIn: parent
        anchors.horizontalCenterOffset: -Theme.px(24)
        visible: root.director.isPractice
        spacing: Theme.px(4)

        Push {
            objectName: "newGame"
            glyph: "players"
            text: qsTr("New game")
            tip: qsTr("A match against a friend or the computer, or another table (Ctrl+N)")
            onClicked: root.pages.showNewGame()
        }
        Push {
            objectName: "rack"
            glyph: "rack"
            text: qsTr("Re-rack")
            tip: qsTr("Rack the balls again (Ctrl+R)")
            isFlat: true
            onClicked: root.lobby.rackAgain()
        }
        Push {
            objectName: "retry"
            glyph: "reset"
            text: qsTr("Retry")
            tip: qsTr("Set the last shot up again, with the same stroke (Y)")
            isFlat: true
            enabled: root.director.canRetry
            onClicked: root.director.retry()
        }
        Push {
            objectName: "edit"
            glyph: "edit"
            text: qsTr("Edit")
            tip: qsTr("Add, move and remove balls (L)")
            isFlat: true
            isOn: root.director.phase === Director.Editing
            onClicked: root.editor.toggle()
        }
        Push {
            objectName: "gallery"
            glyph: "gallery"
            text: qsTr("Shots")
            tip: qsTr("Example shots and your saved layouts (G)")
            isFlat: true
            onClicked: root.pages.showGallery()
        }
    }

    RowLayout {
        anchors.right: parent.right
        anchors.rightMargin: Theme.px(10)
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.px(2)

        Push {
            objectName: "viewTable"
            glyph: "table"
            tip: qsTr("Whole table (V)")
            isOn: root.rig.view === CameraRig.WholeTable
            onClicked: root.rig.show(CameraRig.WholeTable)
        }
        Push {
            objectName: "viewOverhead"
            glyph: "overhead"
            tip: qsTr("Overhead (T)")
            isOn: root.rig.view === CameraRig.Overhead
            onClicked: root.rig.show(CameraRig.Overhead)
        }
        Push {
            objectName: "viewCue"
            glyph: "cue"
            tip: qsTr("Behind the cue (C)")
            isOn: root.rig.view === CameraRig.BehindCue
            onClicked: root.rig.show(CameraRig.BehindCue)
        }
        Push {
            objectName: "settings"
            Layout.leftMargin: Theme.px(12)
            glyph: "settings"
            tip: qsTr("Settings and physics (Ctrl+,)")
            onClicked: root.pages.showSettings()
        }
        Push {
            objectName: "help"
            glyph: "help"
            tip: qsTr("Help (F1)")
            onClicked: root.pages.showHelp()
        }
    }
}
