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

    signal chosen(int index)

    spacing: Theme.px(4)

    Repeater {
        model: root.labels

        PushButton {
            id: segment

            required property string modelData
            required property int index

            objectName: root.objectName + "/" + segment.index
            Layout.fillWidth: true
            Layout.preferredHeight: root.rowHeight
            text: segment.modelData
            isOn: segment.index === root.current
            onClicked: root.chosen(segment.index)
        }
    }
}
