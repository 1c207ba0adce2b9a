pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

Sheet {
    id: root

    required property Commands commands
    // Each game's title and rules.
    required property var rulebook
    required property var glossary
    property int topic: 0

    title: qsTr("How to play")
    preferredWidth: 960

    Segments {
        objectName: "helpTopic"
        Layout.maximumWidth: Theme.px(480)
        Layout.bottomMargin: Theme.px(4)
        rowHeight: Theme.slimHeight
        labels: [qsTr("Controls"), qsTr("Rules of the games"), qsTr("Words")]
        current: root.topic
        onChosen: index => root.topic = index
    }
    Repeater {
        model: [[], root.rulebook, root.glossary][root.topic]

        Row {
            id: game

            required property var modelData
            required property int index

            spacing: Theme.pad

            Caption {
                width: Theme.px(150)
                text: game.modelData.title
                font.pixelSize: Theme.px(13)
                font.weight: Font.DemiBold
            }
            Paragraph {
                objectName: "rules/" + game.index
                width: Theme.px(750)
                text: game.modelData.rules
                color: game.index === 0 || root.topic === 2 ? Theme.text : Theme.quiet
            }
        }
    }
    Repeater {
        model: root.topic !== 0 ? [] : [{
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
