import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

// The last ruling with its reason, the ball on, and the call.
Rectangle {
    id: root

    required property Director director
    required property Scoreboard scoreboard
    required property Calls calls
    required property Inspector inspector
    readonly property bool showsCall: root.director.canStroke || root.director.phase === Director.Waiting
    readonly property bool isFoul: root.inspector.isOpen ? root.inspector.isFoul : root.scoreboard.isFoul

    implicitHeight: Theme.px(40)
    color: Theme.card

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.pad
        anchors.rightMargin: Theme.px(10)
        spacing: Theme.gap

        Glyph {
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
        Push {
            objectName: "showFoul"
            visible: root.isFoul
            Layout.preferredHeight: Theme.px(28)
            text: qsTr("Show me")
            tip: qsTr("Go to that moment in the inspector")
            onClicked: root.inspector.showRuling()
        }
        Push {
            visible: root.director.hasOwnPhysics && !root.inspector.isOpen
            Layout.preferredHeight: Theme.px(28)
            text: qsTr("Use my physics")
            tip: qsTr("This shot brought its own physics, which holds until you go back to yours")
            onClicked: root.director.useMyPhysics()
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
        Push {
            objectName: "calledBall"
            visible: root.calls.ball !== "" && root.showsCall
            enabled: root.director.canStroke
            Layout.preferredHeight: Theme.px(28)
            text: qsTr("Calling %1").arg(root.calls.ball)
            tip: qsTr("Taken from your aim. Click to call another ball (B)")
            onClicked: root.calls.nextBall()
        }
        Push {
            objectName: "calledPocket"
            visible: root.calls.pocket >= 0 && root.showsCall
            enabled: root.director.canStroke
            Layout.preferredHeight: Theme.px(28)
            text: qsTr("in the ticked pocket")
            Accessible.description: root.calls.pocketName
            tip: qsTr("Click another pocket to change it (P)")
            onClicked: root.calls.nextPocket()
        }
        Push {
            objectName: "declare"
            visible: root.calls.declaration !== "" && root.director.canStroke
            Layout.preferredHeight: Theme.px(28)
            glyph: root.calls.isDeclared ? "check" : ""
            text: root.calls.declaration
            tip: qsTr("Declare it for this shot (O)")
            isOn: root.calls.isDeclared
            onClicked: root.calls.toggleDeclaration()
        }
    }
}
