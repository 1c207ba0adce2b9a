import QtQuick
import Baize
import Baize.Models

// Stands in for the stroke panel and the bottom bar while a shot is inspected.
Item {
    id: root

    required property Commands commands
    required property InspectorModels inspection
    required property ReviewModels coaching
    required property TableState table
    required property Playback playback
    required property Preferences preferences
    readonly property bool isCoaching: root.inspection.inspector.isCoaching

    Timeline {
        id: timeline

        anchors.left: parent.left
        anchors.right: panel.left
        anchors.bottom: parent.bottom
        visible: !root.isCoaching
        commands: root.commands
        inspector: root.inspection.inspector
        plots: root.inspection.plots
        playback: root.playback
    }
    Rectangle {
        anchors.fill: timeline
        visible: root.isCoaching && root.coaching.review.isReady
        color: Theme.panel

        WinGraphView {
            objectName: "winGraph"
            anchors.fill: parent
            anchors.margins: Theme.px(6)
            anchors.leftMargin: Theme.px(12)
            graph: root.coaching.graph
        }
    }
    InspectorPanel {
        id: panel

        anchors.right: parent.right
        height: root.height
        visible: !root.isCoaching
        commands: root.commands
        inspection: root.inspection
        table: root.table
        preferences: root.preferences
    }
    CoachPanel {
        anchors.fill: panel
        visible: root.isCoaching
        commands: root.commands
        inspector: root.inspection.inspector
        coaching: root.coaching
        table: root.table
        preferences: root.preferences
    }
}
