import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

Scroller {
    id: root

    required property Comparer comparer
    required property Preferences preferences

    margin: 14

    Paragraph {
        text: qsTr("Play this shot under other physics, as see-through ghosts with blue paths.")
    }
    Picker {
        objectName: "compareProfile"
        Layout.fillWidth: true
        model: root.comparer.profiles
        descriptions: root.comparer.profileDescriptions
        current: root.comparer.profile
        Accessible.name: qsTr("Physics to compare with")
        onChosen: index => root.comparer.chooseProfile(index)
    }
    Picker {
        objectName: "compareModel"
        Layout.fillWidth: true
        model: root.comparer.swaps
        descriptions: root.comparer.swapDescriptions
        current: root.comparer.swap
        Accessible.name: qsTr("Model to compare with")
        onChosen: index => root.comparer.chooseSwap(index)
    }
    Paragraph {
        objectName: "contrast"
        text: root.comparer.contrast
        font.pixelSize: Theme.small
    }
    Segments {
        objectName: "compareHolds"
        rowHeight: Theme.px(28)
        labels: [qsTr("Same launch"), qsTr("Same stroke")]
        current: root.preferences.holdsLaunch ? 0 : 1
        onChosen: index => root.preferences.holdsLaunch = index === 0
    }
    Paragraph {
        objectName: "launchNote"
        text: root.comparer.launchNote
        font.pixelSize: Theme.small
    }
    Paragraph {
        objectName: "verdict"
        text: root.comparer.verdict
        color: Theme.text
    }
    PushButton {
        objectName: "showParting"
        visible: root.comparer.hasParting
        text: qsTr("Go to where they part")
        onClicked: root.comparer.showParting()
    }
    Heading {
        visible: root.comparer.hasParting
        text: qsTr("How far apart they end")
    }
    Facts {
        visible: root.comparer.hasParting
        rows: root.comparer.distances
    }
}
