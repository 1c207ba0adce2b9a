import QtQuick
import Baize
import Baize.Models

// The cue ball as the player sees it, with the tip's dot and the miscue ring.
Rectangle {
    id: root

    required property Commands commands
    required property Aim aim

    function strikeAt(x: real, y: real): void {
        root.aim.dragSpin(x / root.radius - 1, 1 - y / root.radius);
    }

    implicitWidth: Theme.px(96)
    implicitHeight: root.implicitWidth
    radius: root.width / 2
    opacity: root.enabled ? 1 : 0.4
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
    Accessible.role: Accessible.Dial
    Accessible.name: qsTr("Spin")

    Rectangle {
        id: ring

        anchors.centerIn: parent
        width: root.width * root.aim.miscue + dot.width
        height: ring.width
        radius: ring.width / 2
        color: "transparent"
        border.color: root.aim.risksMiscue ? "#c0392b" : "#8d8878"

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

        x: root.radius * (1 + root.aim.side) - dot.width / 2
        y: root.radius * (1 - root.aim.height) - dot.width / 2
        width: Theme.px(14)
        height: dot.width
        radius: dot.width / 2
        color: root.aim.risksMiscue ? "#d9463a" : "#2f68b0"
        border.color: root.aim.risksMiscue ? "#7a1f18" : "#173a66"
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
        text: qsTr("Where the tip strikes (%1). Beyond the ring it may miscue.\nDouble-click or %2 to centre.").arg(root.commands.keyNames(["tipUp", "tipLeft", "tipDown", "tipRight"])).arg(root.commands.keyNames(["tipCentre"]))
        visible: area.containsMouse && !area.pressed
    }
}
