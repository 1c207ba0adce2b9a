import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

// The chance of winning a rack, shot by shot. A click, or Enter, goes to a shot.
Item {
    id: root

    required property WinGraph graph
    readonly property int count: root.graph.shots.length
    // The shot under the pointer, or that the arrow keys have reached.
    property int pointed: -1
    readonly property int marked: root.pointed >= 0 && root.pointed < root.count ? root.pointed : root.graph.current
    // As the plot leaves for its dots.
    readonly property real inset: Math.max(3, Math.min(track.height / 26, 8))

    signal picked

    function shotAt(x: real): int {
        return Math.max(0, Math.min(Math.round((x - root.inset) / (track.width - 2 * root.inset) * root.count) - 1, root.count - 1));
    }
    function pick(shot: int): void {
        root.graph.goTo(shot);
        root.picked();
    }

    RowLayout {
        id: heading

        width: root.width
        height: Theme.px(28)
        spacing: Theme.gap

        Picker {
            objectName: root.objectName + "/rack"
            Layout.preferredWidth: Theme.px(110)
            Layout.preferredHeight: Theme.px(26)
            visible: root.graph.racks.length > 1
            model: root.graph.racks
            current: root.graph.rack
            Accessible.name: qsTr("Rack")
            onChosen: index => root.graph.rack = index
        }
        Caption {
            id: caption

            Layout.fillWidth: true
            text: root.graph.shots[root.marked] ?? qsTr("The chance of winning, shot by shot. Click a dot to go to that shot.")
            font.pixelSize: Theme.px(13)
        }
    }
    SpokenValue {
        id: track

        objectName: root.objectName + "/plot"
        anchors.fill: parent
        anchors.topMargin: heading.height + Theme.px(2)
        activeFocusOnTab: true
        current: Math.max(root.marked, 0)
        maximumValue: root.count - 1
        stepSize: 1
        Accessible.name: caption.text
        onWanted: shot => root.pick(shot)
        onActiveFocusChanged: root.pointed = -1
        Keys.onLeftPressed: root.pointed = Math.max(root.marked - 1, 0)
        Keys.onRightPressed: root.pointed = Math.min(root.marked + 1, root.count - 1)
        Keys.onReturnPressed: root.pick(track.current)

        Rectangle {
            anchors.fill: parent
            color: Theme.well
            border.width: track.activeFocus ? 1 : 0
            border.color: Theme.text
        }
        Caption {
            x: Theme.gap
            y: Theme.px(3)
            text: root.graph.top
            color: Theme.quiet
            font.pixelSize: Theme.tiny
        }
        Caption {
            x: Theme.gap
            anchors.bottom: parent.bottom
            anchors.bottomMargin: Theme.px(3)
            text: root.graph.bottom
            color: Theme.quiet
            font.pixelSize: Theme.tiny
        }
        Rectangle {
            x: root.inset + (root.marked + 1) / Math.max(root.count, 1) * (track.width - 2 * root.inset) - 1
            width: 2
            height: track.height
            visible: root.marked >= 0
            color: Theme.accent
        }
        DrawingView {
            anchors.fill: parent
            drawing: root.graph.drawing
        }
        MouseArea {
            anchors.fill: parent
            hoverEnabled: true
            cursorShape: Qt.PointingHandCursor
            onPositionChanged: mouse => root.pointed = root.shotAt(mouse.x)
            onExited: root.pointed = -1
            onClicked: mouse => {
                root.pointed = -1;
                root.pick(root.shotAt(mouse.x));
            }
        }
    }
}
