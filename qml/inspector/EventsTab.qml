pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Baize
import Baize.Models

ColumnLayout {
    id: root

    required property Inspector inspector
    required property EventList events
    required property Readings readings
    required property Preferences preferences

    spacing: Theme.px(6)

    RowLayout {
        Layout.leftMargin: Theme.px(12)
        Layout.rightMargin: Theme.px(12)
        spacing: Theme.px(4)

        Picker {
            objectName: "ballFilter"
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.px(28)
            model: [qsTr("All balls"), ...root.inspector.balls]
            current: root.events.ball + 1
            Accessible.name: qsTr("Which ball's events")
            onChosen: index => root.events.ball = index - 1
        }
        Picker {
            objectName: "typeFilter"
            Layout.preferredWidth: Theme.px(186)
            Layout.preferredHeight: Theme.px(28)
            model: root.events.types
            current: root.events.type
            Accessible.name: qsTr("Which kind of event")
            onChosen: index => root.events.type = index
        }
    }
    ListView {
        id: list

        readonly property int row: root.events.currentRow

        Layout.fillWidth: true
        Layout.fillHeight: true
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        cacheBuffer: 0 // rows that are still being made when the filter changes upset Qt 6.4
        model: root.events
        onRowChanged: list.positionViewAtIndex(list.row, ListView.Contain)

        ScrollBar.vertical: ThinScrollBar {}

        delegate: Rectangle {
            id: entry

            required property int index
            required property real time
            required property string label
            required property bool isBurst
            required property bool isOpen
            required property bool isInBurst
            required property string bounces
            readonly property bool isCurrent: entry.index === list.row

            objectName: "event/" + entry.index
            width: list.width
            height: Theme.px(24)
            color: entry.isCurrent ? Theme.control : area.containsMouse ? Theme.card : "transparent"
            Accessible.role: Accessible.ListItem
            Accessible.name: entry.label

            Caption {
                width: Theme.px(54)
                height: entry.height
                horizontalAlignment: Text.AlignRight
                text: entry.time.toFixed(3)
                color: Theme.quiet
                font.pixelSize: Theme.small
            }
            Icon {
                x: Theme.px(60)
                y: Theme.px(2)
                visible: entry.isBurst
                name: entry.isOpen ? "down" : "right"
            }
            Caption {
                x: Theme.px(entry.isBurst || entry.isInBurst ? 82 : 66)
                width: entry.width - Theme.px(96) - (fold.visible ? fold.width : 0)
                height: entry.height
                text: entry.label
                color: entry.isCurrent ? Theme.accent : Theme.text
                font.pixelSize: Theme.px(13)
                font.weight: entry.isCurrent ? Font.DemiBold : Font.Normal
            }
            MouseArea {
                id: area

                anchors.fill: parent
                hoverEnabled: true
                onClicked: root.events.activate(entry.index)
            }
            AbstractButton {
                id: fold

                objectName: "bounces/" + entry.index
                x: entry.width - fold.width - Theme.px(10)
                height: entry.height
                visible: entry.bounces !== ""
                focusPolicy: Qt.TabFocus
                hoverEnabled: true
                text: entry.bounces
                onClicked: root.events.toggle(entry.index)

                contentItem: RowLayout {
                    spacing: 0

                    Caption {
                        text: fold.text
                        color: fold.hovered || fold.visualFocus ? Theme.text : Theme.quiet
                        font.pixelSize: Theme.px(11)
                        font.underline: fold.visualFocus
                    }
                    Icon {
                        name: entry.isOpen ? "down" : "right"
                        color: Theme.quiet
                    }
                }
            }
        }

        Caption {
            anchors.centerIn: parent
            visible: list.count === 0
            text: qsTr("This shot has no such event.")
            color: Theme.quiet
        }
    }
    Rectangle {
        Layout.fillWidth: true
        // Tall enough for most events, so that the list keeps still while the shot plays.
        Layout.preferredHeight: Math.max(card.implicitHeight + Theme.px(12), Theme.px(root.preferences.showsForces ? 230 : 116))
        color: Theme.card

        Stack {
            id: card

            anchors.fill: parent
            anchors.margins: Theme.px(12)
            anchors.topMargin: Theme.px(6)
            spacing: 0

            RowLayout {
                Layout.bottomMargin: Theme.px(2)

                Caption {
                    objectName: "eventTitle"
                    Layout.fillWidth: true
                    text: root.readings.eventTitle
                    font.weight: Font.DemiBold
                }
                PushButton {
                    objectName: "forces"
                    Layout.preferredHeight: Theme.px(24)
                    horizontalPadding: Theme.gap
                    text: qsTr("Forces")
                    isOn: root.preferences.showsForces
                    onClicked: root.preferences.showsForces = !root.preferences.showsForces
                }
            }
            // Qt 6.4 does not lay out a cell that appears while its row is hidden, so hidden rows are not kept.
            Facts {
                rows: root.visible ? root.readings.event : []
            }
            Facts {
                objectName: "eventForces"
                rows: root.visible && root.preferences.showsForces ? root.readings.forces : []
            }
        }
    }
}
