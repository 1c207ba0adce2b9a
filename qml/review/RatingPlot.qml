import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

// A rating from match to match, or else how to get one.
Rectangle {
    id: root

    required property Drawing drawing
    required property var range
    required property string whenEmpty
    readonly property bool isEmpty: !(root.range.count > 0)

    component Figure: Caption {
        x: Theme.gap
        color: Theme.quiet
        font.pixelSize: Theme.tiny
    }

    Layout.fillWidth: true
    implicitHeight: Theme.px(110)
    color: Theme.well
    Accessible.role: Accessible.Chart
    Accessible.name: root.isEmpty ? root.whenEmpty : latest.text

    Figure {
        y: Theme.px(4)
        text: root.range.top ?? ""
    }
    Figure {
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.px(4)
        text: root.range.bottom ?? ""
    }
    DrawingView {
        anchors.fill: parent
        anchors.margins: Theme.px(6)
        anchors.leftMargin: Theme.px(42)
        anchors.rightMargin: Theme.px(66)
        drawing: root.drawing
    }
    Caption {
        id: latest

        anchors.right: parent.right
        anchors.rightMargin: Theme.px(10)
        anchors.verticalCenter: parent.verticalCenter
        text: root.range.latest ?? ""
        font.pixelSize: Theme.large
        font.weight: Font.DemiBold
    }
    Paragraph {
        anchors.fill: parent
        anchors.margins: Theme.pad
        visible: root.isEmpty
        text: root.whenEmpty
        horizontalAlignment: Text.AlignHCenter
    }
}
