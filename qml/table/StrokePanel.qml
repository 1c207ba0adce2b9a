import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

Rectangle {
    id: root

    required property Commands commands
    required property TableState table
    required property Aim aim
    required property Coach coach
    required property Preferences preferences

    component Note: Caption {
        Layout.alignment: Qt.AlignHCenter
        color: Theme.quiet
        font.pixelSize: Theme.small
    }

    implicitWidth: Theme.px(132)
    color: Theme.panel

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.px(10)
        spacing: Theme.px(6)
        enabled: root.table.canStroke

        Picker {
            id: cue

            objectName: "cue"
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.px(30)
            leftPadding: Theme.gap
            rightPadding: Theme.px(24)
            opacity: cue.enabled ? 1 : 0.4
            model: root.aim.cues
            current: root.aim.cue
            Accessible.name: qsTr("Cue")
            onChosen: index => root.aim.cue = index

            Tip {
                text: qsTr("A hard tip for the break, and a light cue to jump (%1)").arg(root.commands.keyNames(["nextCue"]))
                visible: cue.hovered && !cue.down
            }
        }
        Note {
            text: root.aim.risksMiscue ? qsTr("May miscue") : qsTr("Spin")
            color: root.aim.risksMiscue ? Theme.warning : Theme.quiet
        }
        SpinDial {
            objectName: "spin"
            Layout.alignment: Qt.AlignHCenter
            Layout.bottomMargin: Theme.gap
            aim: root.aim
            commands: root.commands
        }
        GridLayout {
            columns: 2
            columnSpacing: 0
            rowSpacing: Theme.px(6)

            Note {
                Layout.preferredWidth: Theme.px(52)
                horizontalAlignment: Text.AlignHCenter
                text: root.aim.isRaised && root.aim.elevation > 8 ? qsTr("Raised") : qsTr("Raise")
            }
            Note {
                Layout.preferredWidth: Theme.px(60)
                horizontalAlignment: Text.AlignHCenter
                text: qsTr("Power")
            }
            ThinSlider {
                id: elevation

                objectName: "elevation"
                Layout.fillHeight: true
                Layout.alignment: Qt.AlignHCenter
                orientation: Qt.Vertical
                to: 90
                stepSize: 1
                value: root.aim.elevation
                hoverEnabled: true
                Accessible.name: qsTr("Cue elevation")
                onMoved: {
                    root.aim.elevation = Math.round(elevation.value);
                    elevation.value = Qt.binding(() => root.aim.elevation);
                }

                Tip {
                    text: qsTr("Raise the butt to swerve or jump (%1).\nIt rises by itself to clear balls and rails.").arg(root.commands.keyNames(["lowerCue", "raiseCue"]))
                    visible: elevation.hovered && !elevation.pressed
                }
            }
            PowerBar {
                objectName: "power"
                Layout.fillHeight: true
                Layout.alignment: Qt.AlignHCenter
                aim: root.aim
                commands: root.commands
            }
            Note {
                text: qsTr("%1°").arg(root.aim.elevation.toFixed(0))
                color: root.aim.isRaised && root.aim.elevation > 8 ? Theme.accent : Theme.text
            }
            Note {
                text: root.preferences.speedText(root.aim.ballSpeed, root.preferences.isImperial)
                color: Theme.text
            }
        }
        RowLayout {
            spacing: Theme.px(4)

            PushButton {
                command: root.commands.named("suggest")
                Layout.fillWidth: true
                Layout.preferredHeight: Theme.px(30)
                horizontalPadding: 0
                text: root.coach.isThinking ? "…" : qsTr("Hint")
            }
            PushButton {
                objectName: "chance"
                Layout.preferredWidth: Theme.px(58)
                Layout.preferredHeight: Theme.px(30)
                horizontalPadding: 0
                text: root.coach.chance < 0 ? qsTr("Odds") : qsTr("%1%").arg(Math.round(100 * root.coach.chance))
                tip: qsTr("Pot chance: how often a club player would make this very stroke")
                isOn: root.preferences.showsPotChance
                onClicked: root.preferences.showsPotChance = !root.preferences.showsPotChance
            }
        }
        PushButton {
            command: root.commands.named("shoot")
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.px(38)
            text: qsTr("Shoot")
            isPrimary: true
        }
    }
}
