pragma ComponentBehavior: Bound
import QtQuick
import Baize
import Baize.Models

// A target over each pocket while a shot is to be called. The called one is filled and ticked.
Item {
    id: root

    required property Calls calls
    required property CameraRig rig

    Repeater {
        model: root.calls.pockets

        Rectangle {
            id: target

            required property vector3d modelData
            required property int index
            readonly property vector3d place: root.rig.toView.times(target.modelData)
            readonly property bool isCalled: root.calls.pocket === target.index

            objectName: "pocket/" + target.index
            visible: target.place.z > 0
            x: Math.round(target.place.x - target.width / 2)
            y: Math.round(target.place.y - target.width / 2)
            width: Theme.px(24)
            height: target.width
            radius: target.width / 2
            color: target.isCalled ? Theme.accent : "transparent"
            border.color: area.containsMouse ? Theme.accent : "#50ffffff"
            Accessible.role: Accessible.RadioButton
            Accessible.name: qsTr("Call pocket %1").arg(target.index + 1)
            Accessible.checked: target.isCalled

            Icon {
                anchors.centerIn: parent
                visible: target.isCalled
                name: "check"
                color: Theme.inkOnAccent
            }
            MouseArea {
                id: area

                anchors.fill: parent
                anchors.margins: -Theme.px(4)
                hoverEnabled: true
                cursorShape: Qt.PointingHandCursor
                onClicked: root.calls.choosePocket(target.index)
            }
        }
    }
}
