import QtQuick
import Baize
import Baize.Models

MouseArea {
    id: root

    required property Pointer pointer

    acceptedButtons: Qt.LeftButton | Qt.RightButton | Qt.MiddleButton
    hoverEnabled: true
    cursorShape: root.pointer.cursor
    Accessible.role: Accessible.Canvas
    Accessible.name: qsTr("The table")

    onPressed: mouse => {
        root.forceActiveFocus();
        root.pointer.press(Qt.point(mouse.x, mouse.y), mouse.button === Qt.LeftButton);
    }
    onPositionChanged: mouse => root.pointer.move(Qt.point(mouse.x, mouse.y))
    onReleased: mouse => root.pointer.release(Qt.point(mouse.x, mouse.y), mouse.button === Qt.LeftButton)
    onCanceled: root.pointer.cancel()
    onWheel: wheel => root.pointer.wheel(Qt.point(wheel.x, wheel.y), wheel.angleDelta.y / 120)

    Card {
        x: root.mouseX + Theme.px(14)
        y: root.mouseY - Theme.px(34)
        width: name.implicitWidth + 2 * Theme.gap
        height: Theme.px(24)
        visible: root.containsMouse && name.text !== ""

        Caption {
            id: name

            objectName: "ballName"
            anchors.centerIn: parent
            text: root.pointer.ballName
            font.pixelSize: Theme.small
        }
    }
}
