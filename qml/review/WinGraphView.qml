import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

// The chance of winning a rack, shot by shot. A click, or Enter, goes to a shot.
Item {
    id: root

    required property WinGraph graph
    readonly property size plotSize: Qt.size(plot.width, plot.height)

    signal picked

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
            text: root.graph.caption
            font.pixelSize: Theme.px(13)
        }
    }
    SpokenValue {
        id: track

        objectName: root.objectName + "/plot"
        anchors.fill: parent
        anchors.topMargin: heading.height + Theme.px(2)
        activeFocusOnTab: true
        current: Math.max(root.graph.marked, 0)
        maximumValue: root.graph.shots.length - 1
        stepSize: 1
        Accessible.name: caption.text
        onWanted: shot => root.pick(shot)
        onActiveFocusChanged: root.graph.stopPointing()
        Keys.onLeftPressed: root.graph.pointAlong(-1)
        Keys.onRightPressed: root.graph.pointAlong(1)
        Keys.onReturnPressed: root.pick(track.current)

        Rectangle {
            anchors.fill: parent
            color: Theme.well
            border.width: track.activeFocus ? 1 : 0
            border.color: Theme.text
        }
        Caption {
            id: topLabel

            x: Theme.gap
            text: root.graph.top
            color: Theme.quiet
            font.pixelSize: Theme.tiny
        }
        Caption {
            id: bottomLabel

            x: Theme.gap
            anchors.bottom: parent.bottom
            text: root.graph.bottom
            color: Theme.quiet
            font.pixelSize: Theme.tiny
        }
        Rectangle {
            x: root.graph.shots.length > 0 ? root.graph.xOf(root.graph.marked, root.plotSize) - 1 : 0
            width: 2
            height: track.height
            visible: root.graph.marked >= 0
            color: Theme.accent
        }
        DrawingView {
            id: plot

            width: track.width
            anchors.top: topLabel.bottom
            anchors.bottom: bottomLabel.top
            drawing: root.graph.drawing
        }
        MouseArea {
            anchors.fill: parent
            hoverEnabled: true
            cursorShape: Qt.PointingHandCursor
            onPositionChanged: mouse => root.graph.pointAt(mouse.x, root.plotSize)
            onExited: root.graph.stopPointing()
            onClicked: mouse => {
                root.graph.pointAt(mouse.x, root.plotSize);
                root.pick(root.graph.marked);
            }
        }
    }
}
