import QtQuick
import QtQuick.Layouts
import Baize

// The aims that would have worked and the one that was taken, much enlarged.
Item {
    id: root

    required property var gauge
    readonly property real aim: root.width * (root.gauge.aim ?? 0.5)

    Layout.fillWidth: true
    implicitHeight: Theme.px(34)

    Rectangle {
        id: track

        anchors.bottom: parent.bottom
        width: root.width
        height: Theme.px(12)
        radius: Theme.px(3)
        color: Theme.control

        Rectangle {
            x: root.width * (root.gauge.left ?? 0)
            width: Math.max(2, root.width * ((root.gauge.right ?? 0) - (root.gauge.left ?? 0)))
            height: track.height
            color: Theme.success
        }
    }
    Rectangle {
        x: root.aim - 1
        y: label.height
        width: Theme.px(3)
        height: root.height - label.height
        color: Theme.text
    }
    Caption {
        id: label

        x: Math.max(0, Math.min(root.aim - label.width / 2, root.width - label.width))
        text: qsTr("The aim")
        font.pixelSize: Theme.small
    }
}
