import QtQuick
import QtQuick.Layouts
import Baize

// A column for use inside another. In Qt 6.4 a layout inside a layout keeps its old height when its text wraps anew.
Item {
    default property alias content: column.data
    property alias spacing: column.spacing

    Layout.fillWidth: true
    implicitHeight: column.implicitHeight

    ColumnLayout {
        id: column

        anchors.left: parent.left
        anchors.right: parent.right
        spacing: Theme.gap
    }
}
