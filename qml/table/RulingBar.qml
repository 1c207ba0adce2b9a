import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

// The last ruling with its reason, the ball on, and the call.
Rectangle {
    id: root

    required property Commands commands
    required property MatchPhysics matchPhysics
    required property TableState table
    required property Scoreboard scoreboard
    required property Calls calls
    required property Inspector inspector
    readonly property bool showsCall: root.table.canStroke || root.table.phase === TableState.Waiting
    readonly property bool isFoul: root.inspector.isOpen ? root.inspector.isFoul : root.scoreboard.isFoul

    implicitHeight: Theme.px(40)
    color: Theme.card

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.pad
        anchors.rightMargin: Theme.px(10)
        spacing: Theme.gap

        Icon {
            visible: root.isFoul
            name: "warning"
            color: Theme.warning
        }
        Caption {
            objectName: "ruling"
            Layout.fillWidth: true
            Layout.fillHeight: true
            text: root.inspector.isOpen ? root.inspector.ruling : root.scoreboard.ruling
            color: root.isFoul ? Theme.warning : Theme.text
            wrapMode: Text.Wrap
            fontSizeMode: Text.Fit
            minimumPixelSize: Theme.px(11)
        }
        PushButton {
            command: root.commands.named("showFoul")
            visible: root.isFoul
            Layout.preferredHeight: Theme.px(28)
            text: qsTr("Show me")
        }
        PushButton {
            visible: root.matchPhysics.isFromFile && !root.inspector.isOpen
            Layout.preferredHeight: Theme.px(28)
            text: qsTr("Use my physics")
            tip: qsTr("This shot brought its own physics, which holds until you go back to yours")
            onClicked: root.matchPhysics.useMine()
        }
        Caption {
            visible: root.scoreboard.ballOn !== "" && !root.inspector.isOpen
            text: qsTr("Target")
            color: Theme.quiet
        }
        Caption {
            objectName: "ballOn"
            visible: !root.inspector.isOpen
            Layout.rightMargin: Theme.px(6)
            text: root.scoreboard.ballOn
            color: Theme.accent
            font.weight: Font.DemiBold
        }
        PushButton {
            command: root.commands.named("calledBall")
            visible: root.calls.ball !== "" && root.showsCall
            enabled: root.table.canStroke
            Layout.preferredHeight: Theme.px(28)
            text: qsTr("Calling %1").arg(root.calls.ball)
        }
        PushButton {
            command: root.commands.named("calledPocket")
            visible: root.calls.pocket >= 0 && root.showsCall
            enabled: root.table.canStroke
            Layout.preferredHeight: Theme.px(28)
            text: qsTr("in the ticked pocket")
            Accessible.description: root.calls.pocketName
        }
        PushButton {
            command: root.commands.named("declare")
            visible: root.calls.declaration !== "" && root.table.canStroke
            Layout.preferredHeight: Theme.px(28)
            iconName: root.calls.isDeclared ? "check" : ""
            text: root.calls.declaration
            isOn: root.calls.isDeclared
        }
    }
}
