import QtQuick
import Baize
import Baize.Models

// The cue ball as the player sees it, with the tip's dot and the miscue ring.
Rectangle {
    id: root

    required property Commands commands
    required property Aim aim
    required property ShownStroke stroke

    function strikeAt(x: real, y: real): void {
        root.aim.dragSpin(x / root.radius - 1, 1 - y / root.radius);
    }

    implicitWidth: Theme.px(70)
    implicitHeight: root.implicitWidth
    radius: root.width / 2
    opacity: root.enabled ? 1 : 0.7
    gradient: Gradient {
        GradientStop {
            position: 0
            color: "#fbf8ee"
        }
        GradientStop {
            position: 0.55
            color: "#e6e0cf"
        }
        GradientStop {
            position: 1
            color: "#a9a695"
        }
    }
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Spin")

    Rectangle {
        id: ring

        anchors.centerIn: parent
        width: root.width * root.aim.miscue + dot.width
        height: ring.width
        radius: ring.width / 2
        color: "transparent"
        border.color: root.stroke.risksMiscue ? "#c0392b" : "#8d8878"

        Rectangle {
            anchors.centerIn: parent
            width: ring.width
            height: 1
            color: "#40555044"
        }
        Rectangle {
            anchors.centerIn: parent
            width: 1
            height: ring.width
            color: "#40555044"
        }
    }
    Rectangle {
        id: dot

        x: root.radius * (1 + root.stroke.side) - dot.width / 2
        y: root.radius * (1 - root.stroke.height) - dot.width / 2
        width: Theme.px(10)
        height: dot.width
        radius: dot.width / 2
        color: root.stroke.risksMiscue ? "#d9463a" : "#2f68b0"
        border.color: root.stroke.risksMiscue ? "#7a1f18" : "#173a66"
    }
    SpokenValue {
        objectName: "spin/side"
        anchors.fill: parent
        current: 100 * root.stroke.side
        minimumValue: -100
        maximumValue: 100
        stepSize: 5
        Accessible.name: qsTr("Tip to the right, in percent of the radius")
        onWanted: percent => root.aim.nudgeSpin(percent / 100 - root.stroke.side, 0)
    }
    SpokenValue {
        objectName: "spin/height"
        anchors.fill: parent
        current: 100 * root.stroke.height
        minimumValue: -100
        maximumValue: 100
        stepSize: 5
        Accessible.name: qsTr("Tip above the centre, in percent of the radius")
        onWanted: percent => root.aim.nudgeSpin(0, percent / 100 - root.stroke.height)
    }
    MouseArea {
        id: area

        anchors.fill: parent
        hoverEnabled: true
        cursorShape: Qt.PointingHandCursor
        onPressed: mouse => root.strikeAt(mouse.x, mouse.y)
        onPositionChanged: mouse => {
            if (area.pressed)
                root.strikeAt(mouse.x, mouse.y);
        }
        onDoubleClicked: root.aim.setSpin(0, 0)
    }
    Tip {
        text: qsTr("Where the tip strikes (%1). Beyond the ring it may miscue. Double-click or %2 to centre.").arg(root.commands.keyNames(["tipUp", "tipLeft", "tipDown", "tipRight"])).arg(root.commands.keyNames(["tipCentre"]))
        visible: area.containsMouse
    }
}
