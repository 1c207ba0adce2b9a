pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

// One player's verdicts, the shots that mattered most, their rating and their weakest skill.
Stack {
    id: root

    required property ReviewSummary summary

    // A shot or a drill.
    signal picked

    Row {
        spacing: Theme.px(14)

        Repeater {
            model: root.summary.tally

            Row {
                id: count

                required property var modelData

                spacing: Theme.px(5)

                Rectangle {
                    anchors.verticalCenter: parent.verticalCenter
                    width: Theme.px(9)
                    height: Theme.px(9)
                    radius: Theme.px(5)
                    color: count.modelData.colour
                }
                Caption {
                    text: qsTr("%1: %2").arg(count.modelData.word).arg(count.modelData.count)
                    font.pixelSize: Theme.small
                }
            }
        }
    }
    Item {
        Layout.fillWidth: true
        implicitHeight: Math.max(shots.implicitHeight, player.implicitHeight)

        // No layout, for the reason in Segments.qml.
        Column {
            id: shots

            width: (root.width - Theme.px(24)) / 2
            spacing: Theme.px(6)

            Heading {
                topPadding: Theme.gap
                text: qsTr("The shots that mattered most")
            }
            Repeater {
                model: root.summary.keyShots

                KeyShot {
                    id: entry

                    required property var modelData
                    required property int index

                    objectName: "keyShot/" + entry.index
                    width: shots.width
                    shot: entry.modelData
                    onClicked: {
                        root.summary.goTo(entry.modelData.step);
                        root.picked();
                    }
                }
            }
        }
        ColumnLayout {
            id: player

            anchors.right: parent.right
            width: shots.width
            spacing: Theme.px(4)

            Heading {
                text: qsTr("Standard of play")
            }
            Caption {
                objectName: "estimate"
                text: root.summary.rating
                font.pixelSize: Theme.px(22)
                font.weight: Font.DemiBold
            }
            Paragraph {
                text: root.summary.ratingNote
                font.pixelSize: Theme.small
            }
            Heading {
                text: qsTr("To work on")
            }
            Paragraph {
                objectName: "weakness"
                text: root.summary.weakness
                color: Theme.text
            }
            PushButton {
                objectName: "suggestedDrill"
                visible: root.summary.drill !== ""
                iconName: "drills"
                text: qsTr("Play the drill “%1”").arg(root.summary.drill)
                onClicked: {
                    root.summary.startDrill();
                    root.picked();
                }
            }
        }
    }
}
