pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Baize

// One choice among a few, all in view.
RowLayout {
    id: root

    required property var labels
    required property int current
    property int rowHeight: Theme.controlHeight
    // All are of one width, whatever their labels.
    property bool isEven: false

    signal chosen(int index)

    spacing: Theme.px(4)

    Repeater {
        // By count, since Qt 6.4 crashes if a hidden layout is resized after its items have been made anew.
        model: root.labels.length

        PushButton {
            id: segment

            required property int index

            objectName: root.objectName + "/" + segment.index
            Layout.fillWidth: true
            Layout.preferredHeight: root.rowHeight
            Layout.preferredWidth: root.isEven ? 1 : -1
            text: root.labels[segment.index] ?? ""
            isOn: segment.index === root.current
            onClicked: root.chosen(segment.index)
        }
    }
}
