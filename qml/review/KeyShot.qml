import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Baize

// A shot of a review's summary, to be clicked.
AbstractButton {
    id: root

    required property var shot

    implicitHeight: Theme.px(50)
    horizontalPadding: Theme.px(10)
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    Accessible.role: Accessible.Button
    Accessible.name: root.shot.title + ", " + root.shot.word + ". " + root.shot.detail
    Keys.onReturnPressed: root.clicked()

    background: Rectangle {
        radius: Theme.radius
        color: root.hovered ? Theme.hover : Theme.control
        border.width: root.visualFocus ? 2 : 0
        border.color: Theme.text
    }
    contentItem: RowLayout {
        ColumnLayout {
            spacing: 0

            Caption {
                text: root.shot.title
                font.weight: Font.DemiBold
            }
            Caption {
                Layout.fillWidth: true
                text: root.shot.detail
                color: Theme.quiet
                font.pixelSize: Theme.small
            }
        }
        GradeBadge {
            text: root.shot.word
            color: root.shot.colour
        }
    }
}
