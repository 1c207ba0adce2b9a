pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Baize

// Bars, each between its label and its value.
Stack {
    id: root

    required property var bars
    property int labelWidth: 90

    spacing: Theme.px(3)

    Repeater {
        model: root.bars

        RowLayout {
            id: bar

            required property var modelData

            spacing: Theme.gap

            Caption {
                Layout.preferredWidth: Theme.px(root.labelWidth)
                text: bar.modelData.label
                color: Theme.quiet
                font.pixelSize: Theme.small
            }
            ShareBar {
                implicitHeight: Theme.px(10)
                share: bar.modelData.share
                Accessible.name: bar.modelData.label + ", " + bar.modelData.value
            }
            Caption {
                Layout.preferredWidth: Theme.px(88)
                text: bar.modelData.value
                font.pixelSize: Theme.small
            }
        }
    }
}
