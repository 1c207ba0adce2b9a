import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

GridLayout {
    id: root

    required property Preferences preferences

    Layout.topMargin: Theme.gap
    columns: 2
    columnSpacing: 2 * Theme.pad
    rowSpacing: Theme.px(10)

    Caption {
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
        objectName: "guide"
        labels: [qsTr("None"), qsTr("Aim line"), qsTr("Full paths")]
        current: root.preferences.aid
        onChosen: index => root.preferences.aid = index
    }
    Caption {
        text: qsTr("Pot chance")
    }
    Segments {
        objectName: "potChance"
        labels: [qsTr("Hidden"), qsTr("Shown")]
        current: root.preferences.showsPotChance ? 1 : 0
        onChosen: index => root.preferences.showsPotChance = index === 1
    }
    Caption {
        text: qsTr("Units")
    }
    Segments {
        objectName: "unitSystem"
        labels: [qsTr("Metric"), qsTr("Imperial")]
        current: root.preferences.isImperial ? 1 : 0
        onChosen: index => root.preferences.isImperial = index === 1
    }
    Caption {
        text: qsTr("Sound")
    }
    ThinSlider {
        id: volume

        Layout.fillWidth: true
        stepSize: 0.05
        value: root.preferences.volume
        Accessible.name: qsTr("Volume")
        onMoved: root.preferences.volume = volume.value
    }
}
