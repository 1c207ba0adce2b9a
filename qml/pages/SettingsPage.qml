import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

// At the side and with no dimming, so that the aiming guide can be seen to change.
Sheet {
    id: root

    required property PhysicsSettings physics
    required property Preferences preferences

    title: qsTr("Settings")
    preferredWidth: 600
    x: root.parent.width - root.width - Theme.pad
    dim: false

    GridLayout {
        columns: 2
        columnSpacing: Theme.gap
        rowSpacing: Theme.px(6)

        Caption {
            Layout.preferredWidth: Theme.px(168)
            text: qsTr("Graphics")
        }
        Segments {
            objectName: "quality"
            labels: [qsTr("Low"), qsTr("Medium"), qsTr("High")]
            current: root.preferences.quality
            onChosen: index => root.preferences.quality = index
        }
        Caption {
            text: qsTr("Aiming guide")
        }
        Segments {
            labels: [qsTr("None"), qsTr("Ghost ball"), qsTr("Full paths")]
            current: root.preferences.aid
            onChosen: index => root.preferences.aid = index
        }
        Caption {
            text: qsTr("Sound")
        }
        Track {
            id: volume

            Layout.fillWidth: true
            stepSize: 0.05
            value: root.preferences.volume
            Accessible.name: qsTr("Volume")
            onMoved: root.preferences.volume = volume.value
        }
    }
    Heading {
        text: qsTr("Physics")
    }
    PhysicsSection {
        physics: root.physics
    }
}
