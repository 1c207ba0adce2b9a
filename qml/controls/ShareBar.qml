import QtQuick
import QtQuick.Layouts
import Baize

// A bar that is filled so far.
Rectangle {
    id: root

    required property real share

    Layout.fillWidth: true
    implicitHeight: Theme.px(6)
    radius: Theme.px(3)
    color: Theme.control
    Accessible.role: Accessible.ProgressBar

    Rectangle {
        width: root.width * root.share
        height: root.height
        radius: root.radius
        color: Theme.accent
    }
}
