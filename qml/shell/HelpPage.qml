pragma ComponentBehavior: Bound
import QtQuick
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

        Row {
            id: line

            required property var modelData
            required property int index

            spacing: Theme.pad
            opacity: line.index === 0 ? 0.6 : 1

            Caption {
                width: Theme.px(100)
                text: line.modelData.topic
                font.pixelSize: Theme.px(13)
                font.weight: Font.DemiBold
            }
            Paragraph {
                width: Theme.px(370)
                text: line.modelData.mouse
            }
            Paragraph {
                objectName: "keys/" + line.index
                width: Theme.px(418)
                text: line.modelData.keys
                color: Theme.text
            }
        }
    }
}
