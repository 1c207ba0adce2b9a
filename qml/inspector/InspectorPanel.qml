import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

Rectangle {
    id: root

    required property Commands commands
    required property Inspection inspection
    required property Preferences preferences
    readonly property Inspector inspector: root.inspection.inspector
    property int tab: 0

    implicitWidth: Theme.inspectorWidth
    color: Theme.panel

    ColumnLayout {
        anchors.fill: parent
        anchors.topMargin: Theme.px(4)
        spacing: Theme.px(6)

        RowLayout {
            Layout.leftMargin: Theme.px(6)
            Layout.rightMargin: Theme.px(10)
            spacing: 0

            PushButton {
                command: root.commands.named("earlierShot")
                enabled: root.inspector.shotNumber > 1
            }
            Caption {
                text: qsTr("Shot %1 of %2").arg(root.inspector.shotNumber).arg(root.inspector.shotCount)
                font.weight: Font.DemiBold
            }
            PushButton {
                command: root.commands.named("laterShot")
                enabled: root.inspector.shotNumber < root.inspector.shotCount
            }
            Item {
                Layout.fillWidth: true
            }
            PushButton {
                command: root.commands.named("playFromHere")
                Layout.preferredHeight: Theme.px(28)
                Layout.rightMargin: Theme.px(4)
                text: qsTr("Play from here")
            }
            PushButton {
                command: root.commands.named("closeInspector")
            }
        }
        ShotHeadline {
            Layout.fillWidth: true
            Layout.leftMargin: Theme.px(12)
            Layout.rightMargin: Theme.px(12)
            headline: root.inspection.headline
        }
        Segments {
            objectName: "tab"
            rowHeight: Theme.px(28)
            Layout.leftMargin: Theme.px(12)
            Layout.rightMargin: Theme.px(12)
            // In the order of the tabs below.
            labels: [qsTr("Events"), qsTr("Shot"), qsTr("Compare"), qsTr("Save")]
            current: root.tab
            onChosen: index => root.tab = index
        }
        StackLayout {
            currentIndex: root.tab

            EventsTab {
                inspector: root.inspector
                events: root.inspection.events
                readings: root.inspection.readings
                preferences: root.preferences
            }
            ShotTab {
                readings: root.inspection.readings
                preferences: root.preferences
            }
            CompareTab {
                comparer: root.inspection.comparer
                preferences: root.preferences
            }
            SaveTab {
                commands: root.commands
            }
        }
    }
}
