import QtQuick
import Baize
import Baize.Models

Scroller {
    id: root

    required property Readings readings
    required property Preferences preferences

    margin: 14

    Heading {
        text: qsTr("Stroke")
    }
    Facts {
        rows: root.readings.stroke
    }
    Heading {
        text: qsTr("Where the energy went")
    }
    Facts {
        rows: root.readings.energy
    }
    Heading {
        text: qsTr("Physics")
    }
    Facts {
        rows: root.readings.physics
        labelWidth: 140
    }
    Segments {
        objectName: "units"
        labels: [qsTr("Metric"), qsTr("Imperial")]
        current: root.preferences.isImperial ? 1 : 0
        onChosen: index => root.preferences.isImperial = index === 1
    }
}
