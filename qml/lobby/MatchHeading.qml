import QtQuick
import QtQuick.Layouts
import Baize

// The two lines that describe a match in the list.
ColumnLayout {
    id: root

    required property string name
    required property string title
    required property string badge
    required property string detail
    required property bool isWarning

    spacing: Theme.px(2)

    RowLayout {
        spacing: Theme.gap

        Caption {
            objectName: root.name + "/title"
            Layout.fillWidth: true
            text: root.title
            font.weight: Font.DemiBold
        }
        Caption {
            objectName: root.name + "/badge"
            Layout.rightMargin: Theme.gap
            visible: root.badge !== ""
            text: root.badge
            color: Theme.accent
            font.pixelSize: Theme.small
        }
    }
    Caption {
        objectName: root.name + "/detail"
        Layout.fillWidth: true
        text: root.detail
        color: root.isWarning ? Theme.warning : Theme.quiet
        font.pixelSize: Theme.small
    }
}
