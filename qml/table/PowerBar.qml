import QtQuick
import Baize
import Baize.Models

// Pull down and let go to shoot.
Rectangle {
    id: root

    required property Commands commands
    required property Aim aim

    readonly property real travel: root.height - grip.height

    implicitWidth: Theme.px(40)
    radius: Theme.radius
    color: "#0f1113"
    border.color: area.containsMouse || root.aim.isPulling ? Theme.accent : Theme.hover
    opacity: root.enabled ? 1 : 0.4
    Accessible.role: Accessible.Slider
    Accessible.name: qsTr("Power")

    Rectangle {
        x: Theme.px(4)
        y: Theme.px(4)
        width: root.width - 2 * Theme.px(4)
        height: grip.y + Theme.px(4)
        radius: Theme.px(4)
        gradient: Gradient {
            GradientStop {
                position: 0
                color: "#5c4f2c"
            }
            GradientStop {
                position: 1
                color: root.aim.power > 0.8 ? "#e8784f" : Theme.accent
            }
        }
    }
    // Below this mark the bar runs on from a firm stroke to a break.
    Rectangle {
        y: 0.8 * root.travel + grip.height / 2
        width: root.width
        height: 1
        color: Theme.faint
    }
    Rectangle {
        id: grip

        y: root.aim.power * root.travel
        width: root.width
        height: Theme.px(20)
        radius: Theme.radius
        color: Theme.text

        Icon {
            anchors.centerIn: parent
            name: "down"
            color: Theme.panel
        }
    }
    MouseArea {
        id: area

        // A mere click must not shoot, so the grip follows only once the pointer has moved from here.
        property real pressedAt: 0

        anchors.fill: parent
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        hoverEnabled: true
        cursorShape: area.pressed ? Qt.ClosedHandCursor : Qt.OpenHandCursor
        onPressed: mouse => {
            if (mouse.button === Qt.RightButton) {
                root.aim.cancelPull();
                return;
            }
            area.pressedAt = mouse.y;
            root.aim.beginPull();
        }
        onPositionChanged: mouse => {
            if (area.pressed && (root.aim.power > 0 || Math.abs(mouse.y - area.pressedAt) > 4))
                root.aim.pullTo((mouse.y - grip.height / 2) / root.travel);
        }
        onReleased: mouse => {
            if (mouse.button === Qt.LeftButton)
                root.aim.release();
        }
        onCanceled: root.aim.cancelPull()
        onWheel: wheel => root.aim.power -= wheel.angleDelta.y / 120 * 0.025
    }
    Tip {
        text: qsTr("Drag down and let go to shoot. Back to the top cancels.\nThe wheel, or %1, sets the power without shooting.\nPast the line is break speed.").arg(root.commands.keyNames(["up", "down"]))
        visible: area.containsMouse && !area.pressed
    }
}
