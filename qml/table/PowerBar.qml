pragma ComponentBehavior: Bound
import QtQuick
import Baize
import Baize.Models

// Sets the power, and never shoots. Up is more.
SpokenValue {
    id: root

    required property Commands commands
    required property Aim aim
    required property ShownStroke stroke

    readonly property int rim: Theme.px(4)
    readonly property color levelColour: root.enabled ? Theme.accentHover : Theme.quiet
    readonly property real travel: root.height - 2 * root.rim

    function levelOf(power: real): real {
        return root.rim + (1 - power) * root.travel;
    }
    function setAt(y: real): void {
        root.aim.dragPower(1 - (y - root.rim) / root.travel);
    }

    // A click on a mark's name, which hangs below its line, means that mark.
    function clickAt(y: real): void {
        root.setAt(y);
        for (const mark of root.aim.marks) {
            const below = y - root.levelOf(mark.power);
            if (below >= 0 && below <= Theme.px(14))
                root.aim.power = mark.power;
        }
    }

    implicitWidth: Theme.px(50)
    current: 100 * root.stroke.power
    maximumValue: 100
    stepSize: 2.5
    Accessible.name: qsTr("Power")
    onWanted: percent => root.aim.power = percent / 100

    Rectangle {
        anchors.fill: parent
        radius: Theme.px(5)
        color: Theme.well
        border.color: area.containsMouse ? Theme.accent : Theme.hover
    }
    Rectangle {
        x: 1
        y: root.levelOf(root.stroke.power)
        width: root.width - 2
        height: root.height - 1 - root.levelOf(root.stroke.power)
        radius: Theme.px(4)
        gradient: Gradient {
            GradientStop {
                position: 0
                color: root.enabled ? "#7d6530" : "#474d53"
            }
            GradientStop {
                position: 1
                color: root.enabled ? "#2a2415" : "#1d2125"
            }
        }
    }
    // The level is a fine line between two pips, so that a mark's name can be read through it.
    Rectangle {
        y: Math.round(root.levelOf(root.stroke.power))
        width: root.width
        height: 1
        color: root.levelColour
        opacity: 0.6
    }
    Repeater {
        model: 2

        Rectangle {
            id: pip

            required property int index

            x: pip.index * (root.width - pip.width)
            y: Math.round(root.levelOf(root.stroke.power) - pip.height / 2)
            width: Theme.px(4)
            height: Theme.px(9)
            radius: pip.width / 2
            color: root.levelColour
        }
    }
    Repeater {
        model: root.aim.marks

        Item {
            id: mark

            required property var modelData
            required property int index

            objectName: "mark/" + mark.index
            y: Math.round(root.levelOf(mark.modelData.power))
            width: root.width

            Rectangle {
                x: 1
                width: root.width - 2
                height: 1
                color: "#50ffffff"
            }
            Caption {
                y: Theme.px(2)
                width: root.width
                horizontalAlignment: Text.AlignHCenter
                text: mark.modelData.name
                color: root.stroke.power >= mark.modelData.power - 1e-9 ? Theme.text : Theme.quiet
                font.pixelSize: Theme.tiny
            }
        }
    }
    MouseArea {
        id: area

        // Where the button went down, until the pointer has gone further than a hand shakes.
        property real restingAt: NaN

        anchors.fill: parent
        hoverEnabled: true
        cursorShape: Qt.PointingHandCursor
        onPressed: mouse => {
            area.restingAt = mouse.y;
            root.clickAt(mouse.y);
        }
        onPositionChanged: mouse => {
            if (!area.pressed || Math.abs(mouse.y - area.restingAt) <= Theme.px(3))
                return;
            area.restingAt = NaN;
            root.setAt(mouse.y);
        }
        onWheel: wheel => root.aim.power += wheel.angleDelta.y / 120 * root.stepSize / 100
    }
    Tip {
        text: qsTr("Click, drag or scroll to set the power (%1). Shoot plays it.").arg(root.commands.keyNames(["up", "down"]))
        visible: area.containsMouse
    }
}
