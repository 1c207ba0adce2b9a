pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

Rectangle {
    id: root

    required property Commands commands
    required property TableState table
    required property Scoreboard scoreboard
    required property CameraRig rig

    implicitHeight: Theme.px(54)
    color: Theme.panel

    RowLayout {
        anchors.left: parent.left
        anchors.leftMargin: Theme.px(10)
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.gap

        PushButton {
            command: root.commands.named("menu")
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
        visible: !root.table.isPractice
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

    PracticeBar {
        anchors.centerIn: parent
        anchors.horizontalCenterOffset: -Theme.px(24)
        visible: root.table.isPractice
        commands: root.commands
        table: root.table
    }
    RowLayout {
        anchors.right: parent.right
        anchors.rightMargin: Theme.px(10)
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.px(2)

        PushButton {
            command: root.commands.named("viewTable")
            isOn: root.rig.view === CameraRig.WholeTable
        }
        PushButton {
            command: root.commands.named("viewOverhead")
            isOn: root.rig.view === CameraRig.Overhead
        }
        PushButton {
            command: root.commands.named("viewCue")
            isOn: root.rig.view === CameraRig.BehindCue
        }
        PushButton {
            command: root.commands.named("settings")
            Layout.leftMargin: Theme.px(12)
        }
        PushButton {
            command: root.commands.named("help")
        }
    }
}
