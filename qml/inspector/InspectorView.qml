import QtQuick
import Baize
import Baize.Models

// Stands in for the stroke panel and the bottom bar while a shot is inspected.
Item {
    id: root

    required property Commands commands
    required property Inspection inspection
    required property Playback playback
    required property Preferences preferences

    Timeline {
        anchors.left: parent.left
        anchors.right: panel.left
        anchors.bottom: parent.bottom
        commands: root.commands
        inspector: root.inspection.inspector
        plots: root.inspection.plots
        playback: root.playback
    }
    InspectorPanel {
        id: panel

        anchors.right: parent.right
        height: root.height
        commands: root.commands
        inspection: root.inspection
        preferences: root.preferences
    }
}
