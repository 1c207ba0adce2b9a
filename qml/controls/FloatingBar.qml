import QtQuick
import QtQuick.Layouts
import Baize

// A message's card, which keeps clicks from reaching a page beneath.
Card {
    id: root

    default property alias content: row.data

    implicitWidth: row.implicitWidth + 2 * Theme.px(12)
    implicitHeight: Math.max(row.implicitHeight, Theme.px(22)) + 2 * Theme.px(6)
    color: "#ee1a1e22"
    radius: Theme.px(10)

    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
    }
    RowLayout {
        id: row

        anchors.fill: parent
        anchors.leftMargin: Theme.px(12)
        anchors.rightMargin: Theme.px(12)
        spacing: Theme.gap
    }
}
