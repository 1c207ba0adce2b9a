import QtQuick
import QtQuick.Layouts
import Baize

Rectangle {
    id: root

    required property string name
    required property string score
    required property string note
    required property bool isUp
    required property bool isMirrored

    implicitWidth: Theme.px(Theme.isNarrow ? 132 : 164)
    implicitHeight: Theme.px(32)
    radius: Theme.radius
    color: root.isUp ? Theme.control : "transparent"
    border.color: root.isUp ? Theme.accent : Theme.line
    Accessible.role: Accessible.StaticText
    Accessible.name: (root.isUp ? qsTr("%1, %2, at the table") : qsTr("%1, %2")).arg(root.name).arg(root.score)

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.px(6)
        anchors.rightMargin: Theme.px(6)
        layoutDirection: root.isMirrored ? Qt.RightToLeft : Qt.LeftToRight
        spacing: Theme.px(4)

        Icon {
            visible: root.isUp
            name: "cue"
            size: Theme.px(14)
            color: Theme.accent
            mirror: root.isMirrored
        }
        ColumnLayout {
            spacing: 0

            Caption {
                Layout.fillWidth: true
                text: root.name
                color: root.isUp ? Theme.text : Theme.quiet
                font.pixelSize: Theme.small
                font.weight: Font.DemiBold
                horizontalAlignment: root.isMirrored ? Text.AlignRight : Text.AlignLeft
            }
            Caption {
                Layout.fillWidth: true
                visible: root.note !== ""
                text: root.note
                color: Theme.quiet
                font.pixelSize: Theme.px(10)
                horizontalAlignment: root.isMirrored ? Text.AlignRight : Text.AlignLeft
            }
        }
        Caption {
            text: root.score
            font.pixelSize: Theme.large
            font.weight: Font.DemiBold
        }
    }
}
