import QtQuick
import Baize
import Baize.Models

// Stands in for the stroke panel and the bottom bar while a shot is inspected.
Item {
    id: root

    required property Inspector inspector
    required property EventList events
    required property Readings readings
    required property Plots plots
    required property Comparer comparer
    required property Playback playback
    required property Preferences preferences
    required property Exporter exporter
    required property Pages pages

    Timeline {
        anchors.left: parent.left
        anchors.right: panel.left
        anchors.bottom: parent.bottom
        inspector: root.inspector
        events: root.events
        plots: root.plots
        playback: root.playback
    }
    InspectorPanel {
        id: panel

        anchors.right: parent.right
        height: root.height
        inspector: root.inspector
        events: root.events
        readings: root.readings
        comparer: root.comparer
        preferences: root.preferences
        exporter: root.exporter
        pages: root.pages
    }
}
