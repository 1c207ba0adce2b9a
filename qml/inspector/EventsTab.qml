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
                width: entry.width - Theme.px(96)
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
        Layout.preferredHeight: Theme.px(228)
        color: Theme.card

        Stack {
            anchors.fill: parent
            anchors.margins: Theme.px(10)
            anchors.leftMargin: Theme.px(12)
            spacing: Theme.px(2)

            Caption {
                objectName: "eventTitle"
                Layout.fillWidth: true
                text: root.readings.eventTitle
                font.weight: Font.DemiBold
            }
            Facts {
                rows: root.readings.event
            }
        }
    }
}
