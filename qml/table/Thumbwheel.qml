pragma ComponentBehavior: Bound
import QtQuick
import Baize
import Baize.Models

// Turns the aim by a hundredth of a degree for each pixel.
SpokenValue {
    id: root

    required property Commands commands
    required property Aim aim
    required property ShownStroke stroke

    readonly property real degreesPerPixel: 0.01 / Theme.scale
    readonly property int ridges: 12

    implicitHeight: Theme.px(24)
    opacity: root.enabled ? 1 : 0.5
    current: root.stroke.direction
    maximumValue: 360
    stepSize: 0.05
    Accessible.name: qsTr("Fine aim")
    onWanted: degrees => root.aim.direction = degrees

    Rectangle {
        anchors.fill: parent
        radius: Theme.radius
        color: Theme.well
        border.color: area.containsMouse ? Theme.accent : Theme.hover
    }
    Repeater {
        model: root.ridges

        Rectangle {
            id: ridge

            required property int index
            readonly property real rolled: -root.stroke.direction / root.degreesPerPixel / (root.width / 2) / Math.PI + ridge.index / root.ridges
            readonly property real angle: (ridge.rolled - Math.floor(ridge.rolled) - 0.5) * Math.PI

            x: root.width / 2 + Math.sin(ridge.angle) * (root.width / 2 - Theme.px(5))
            y: Theme.px(5)
            width: Theme.px(2)
            height: root.height - 2 * ridge.y
            color: Theme.quiet
            opacity: Math.pow(Math.cos(ridge.angle), 2)
        }
    }
    MouseArea {
        id: area

        property real last: 0

        anchors.fill: parent
        hoverEnabled: true
        cursorShape: Qt.SizeHorCursor
        onPressed: mouse => area.last = mouse.x
        onPositionChanged: mouse => {
            if (area.pressed)
                root.aim.direction -= (mouse.x - area.last) * root.degreesPerPixel;
            area.last = mouse.x;
        }
        onWheel: wheel => root.aim.direction += (wheel.angleDelta.y + wheel.angleDelta.x) / 120 * root.stepSize
    }
    Tip {
        text: qsTr("Drag or scroll to aim finely (Shift with %1)").arg(root.commands.keyNames(["left", "right"]))
        visible: area.containsMouse
    }
}
