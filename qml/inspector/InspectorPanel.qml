import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

Rectangle {
    id: root

    required property Inspector inspector
    required property EventList events
    required property Readings readings
    required property Comparer comparer
    required property Preferences preferences
    required property Exporter exporter
    required property Pages pages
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

            Push {
                objectName: "earlierShot"
                glyph: "left"
                tip: qsTr("The shot before (Page Up)")
                enabled: root.inspector.shotNumber > 1
                onClicked: root.inspector.turnShot(-1)
            }
            Caption {
                text: qsTr("Shot %1 of %2").arg(root.inspector.shotNumber).arg(root.inspector.shotCount)
                font.weight: Font.DemiBold
            }
            Push {
                glyph: "right"
                tip: qsTr("The shot after (Page Down)")
                enabled: root.inspector.shotNumber < root.inspector.shotCount
                onClicked: root.inspector.turnShot(1)
            }
            Item {
                Layout.fillWidth: true
            }
            Push {
                objectName: "playFromHere"
                Layout.preferredHeight: Theme.px(28)
                Layout.rightMargin: Theme.px(4)
                text: qsTr("Play from here")
                tip: qsTr("Take this position and stroke to the practice table (Y)")
                onClicked: root.inspector.playFromHere(true)
            }
            Push {
                objectName: "closeInspector"
                glyph: "close"
                tip: qsTr("Back to the game (Esc)")
                onClicked: root.inspector.close()
            }
        }
        Segments {
            objectName: "tab"
            Layout.leftMargin: Theme.px(12)
            Layout.rightMargin: Theme.px(12)
            labels: [qsTr("Events"), qsTr("Shot"), qsTr("Compare"), qsTr("Save")]
            current: root.tab
            onChosen: index => root.tab = index
        }
        StackLayout {
            currentIndex: root.tab

            EventsTab {
                inspector: root.inspector
                events: root.events
                readings: root.readings
            }
            ShotTab {
                readings: root.readings
                preferences: root.preferences
            }
            CompareTab {
                comparer: root.comparer
            }
            SaveTab {
                inspector: root.inspector
                exporter: root.exporter
                pages: root.pages
            }
        }
    }
}
