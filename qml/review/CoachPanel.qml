import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

// The coach's verdict on the inspected shot, why it did what it did, and what would have done better.
Rectangle {
    id: root

    required property Commands commands
    required property Inspector inspector
    required property ReviewModels coaching
    required property TableState table
    required property Preferences preferences
    readonly property Explanation why: root.coaching.explanation
    readonly property ReviewedShot verdict: root.coaching.reviewedShot
    readonly property var gauge: root.why.gauge

    component Line: Paragraph {
        id: line

        visible: line.text !== ""
    }
    component Tool: PushButton {
        Layout.fillWidth: true
        Layout.preferredHeight: Theme.px(30)
        textSize: Theme.px(13)
        iconSize: Theme.px(18)
    }

    color: Theme.panel

    ColumnLayout {
        anchors.fill: parent
        anchors.topMargin: Theme.px(4)
        spacing: Theme.px(4)

        ShotPager {
            commands: root.commands
            inspector: root.inspector
        }
        Scroller {
            Layout.fillWidth: true
            Layout.fillHeight: true
            margin: 14

            RowLayout {
                spacing: Theme.gap

                GradeBadge {
                    objectName: "grade"
                    visible: root.verdict.word !== ""
                    text: root.verdict.word
                    color: root.verdict.colour
                }
                Caption {
                    Layout.fillWidth: true
                    text: root.verdict.word !== "" ? root.verdict.player : qsTr("The coach")
                    font.weight: Font.DemiBold
                }
                PushButton {
                    command: root.commands.named("toggleCoaching")
                    Layout.preferredHeight: Theme.slimHeight
                    text: qsTr("Physics")
                    textSize: Theme.small
                }
            }
            Paragraph {
                id: sentence

                objectName: "whySentence"
                text: root.why.sentence
                color: Theme.text
                font.pixelSize: Theme.px(16)
                Accessible.role: Accessible.StaticText
                Accessible.name: sentence.text
            }
            Line {
                text: root.why.gloss
                font.pixelSize: Theme.small
            }
            AimGauge {
                visible: root.gauge.aim !== undefined
                gauge: root.gauge
            }
            Paragraph {
                visible: root.gauge.aim !== undefined
                text: qsTr("The green band shows the aims that work at this speed and spin.")
                font.pixelSize: Theme.small
            }
            Line {
                objectName: "remedy"
                text: root.why.remedy
                color: Theme.text
            }
            Line {
                objectName: "swing"
                text: root.verdict.swing
            }
            Line {
                objectName: "reasons"
                text: root.verdict.reasons
            }
            Line {
                objectName: "betterAdvice"
                text: root.verdict.better === "" ? "" : qsTr("The better shot: %1").arg(root.verdict.better)
                color: Theme.text
            }
            Line {
                text: ["", qsTr("The blue lines show the changed stroke. Press the buttons below to watch."), qsTr("The blue lines show the better shot. Press the buttons below to watch.")][root.why.ghost]
                font.pixelSize: Theme.small
            }
            Line {
                objectName: "mapLegend"
                text: root.coaching.positionAid.legend
                font.pixelSize: Theme.small
            }
        }
        Stack {
            Layout.leftMargin: Theme.px(12)
            Layout.rightMargin: Theme.px(12)
            Layout.bottomMargin: Theme.px(6)
            spacing: Theme.px(4)

            RowLayout {
                spacing: Theme.px(4)

                Tool {
                    objectName: "watchPlayed"
                    iconName: "play"
                    text: qsTr("As played")
                    onClicked: root.why.watch(Explanation.NoGhost)
                }
                Tool {
                    objectName: "watchNearest"
                    visible: root.why.remedy !== ""
                    iconName: root.why.hasBetter ? "" : "play"
                    text: qsTr("Changed")
                    isOn: root.why.ghost === Explanation.Nearest
                    onClicked: root.why.watch(Explanation.Nearest)
                }
                Tool {
                    objectName: "watchBetter"
                    visible: root.why.hasBetter
                    iconName: root.why.remedy !== "" ? "" : "play"
                    text: qsTr("Better shot")
                    isOn: root.why.ghost === Explanation.Better
                    onClicked: root.why.watch(Explanation.Better)
                }
            }
            RowLayout {
                spacing: Theme.px(4)

                Tool {
                    command: root.commands.named("positionMap")
                    visible: root.coaching.positionAid.isOffered
                    text: qsTr("Map")
                    isOn: root.preferences.showsPositionMap
                }
                Tool {
                    command: root.commands.named("review")
                    visible: root.table.canReview
                    iconName: ""
                    text: root.coaching.review.isReady ? qsTr("Summary") : qsTr("Review")
                }
                Tool {
                    command: root.commands.named(root.table.canBeShown ? "closeInspector" : "tryAgain")
                    objectName: "tryAgain"
                    iconName: ""
                    text: root.table.canBeShown ? qsTr("Back to the drill") : qsTr("Try it again")
                    isPrimary: true
                }
            }
        }
    }
}
