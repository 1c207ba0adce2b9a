pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Baize

GridLayout {
    id: root

    required property var entries

    signal picked(string path)

    columns: 3
    columnSpacing: Theme.gap
    rowSpacing: Theme.gap

    Repeater {
        model: root.entries

        AbstractButton {
            id: entry

            required property var modelData
            required property int index

            objectName: root.objectName + "/" + entry.index
            Layout.preferredWidth: Theme.px(274)
            Layout.fillHeight: true
            implicitHeight: entry.implicitContentHeight + 2 * entry.padding
            padding: Theme.px(11)
            focusPolicy: Qt.TabFocus
            hoverEnabled: true
            Accessible.role: Accessible.Button
            Accessible.name: entry.modelData.name
            Keys.onReturnPressed: entry.clicked()
            onClicked: root.picked(entry.modelData.path)

            background: Rectangle {
                radius: Theme.radius
                color: entry.hovered ? Theme.hover : Theme.control
                border.width: entry.visualFocus ? 2 : 0
                border.color: Theme.text
            }
            contentItem: ColumnLayout {
                spacing: Theme.px(3)

                RowLayout {
                    Caption {
                        Layout.fillWidth: true
                        text: entry.modelData.name
                        font.weight: Font.DemiBold
                    }
                    Caption {
                        text: entry.modelData.badge ?? ""
                        color: Theme.accent
                        font.pixelSize: Theme.small
                    }
                }
                Paragraph {
                    Layout.fillHeight: true
                    text: entry.modelData.note
                    font.pixelSize: Theme.small
                    verticalAlignment: Text.AlignTop
                }
            }
        }
    }
}
