import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

Rectangle {
    id: root

    required property Commands commands
    required property InspectorModels inspection
    required property TableState table
    required property Preferences preferences
    readonly property Inspector inspector: root.inspection.inspector
    property int tab: 0

    implicitWidth: Theme.inspectorWidth
    color: Theme.panel

    ColumnLayout {
        anchors.fill: parent
        anchors.topMargin: Theme.px(4)
        spacing: Theme.px(6)

        ShotPager {
            commands: root.commands
            inspector: root.inspector

            PushButton {
                command: root.commands.named("playFromHere")
                Layout.preferredHeight: Theme.px(28)
                text: qsTr("Play from here")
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
            // In the order of the tabs below. The coach has a panel of its own.
            labels: [qsTr("Events"), qsTr("Shot"), qsTr("Compare"), qsTr("Save"), qsTr("Coach")]
            current: root.tab
            onChosen: index => {
                if (index < tabs.count)
                    root.tab = index;
                else
                    root.commands.named("toggleCoaching").run(0);
            }
        }
        StackLayout {
            id: tabs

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
                table: root.table
            }
        }
    }
}
