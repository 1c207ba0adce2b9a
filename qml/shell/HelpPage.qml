pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

Sheet {
    id: root

    required property Commands commands

    title: qsTr("How to play")
    preferredWidth: 960

    Repeater {
        model: [{
                "topic": "",
                "mouse": qsTr("MOUSE"),
                "keys": qsTr("KEYBOARD")
            }, ...root.commands.help]

        RowLayout {
            id: line

            required property var modelData
            required property int index

            spacing: Theme.pad
            opacity: line.index === 0 ? 0.6 : 1

            Caption {
                Layout.preferredWidth: Theme.px(100)
                Layout.alignment: Qt.AlignTop
                text: line.modelData.topic
                font.pixelSize: Theme.px(13)
                font.weight: Font.DemiBold
            }
            Paragraph {
                Layout.preferredWidth: Theme.px(360)
                Layout.alignment: Qt.AlignTop
                text: line.modelData.mouse
            }
            Paragraph {
                objectName: "keys/" + line.index
                Layout.preferredWidth: Theme.px(420)
                Layout.alignment: Qt.AlignTop
                text: line.modelData.keys
                color: Theme.text
            }
        }
    }
}
