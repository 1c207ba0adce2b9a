import QtQuick
import QtQuick.Controls.Basic
import Baize

TextField {
    id: root

    implicitHeight: Theme.controlHeight
    leftPadding: Theme.px(9)
    rightPadding: Theme.px(9)
    color: root.enabled ? Theme.text : Theme.faint
    placeholderTextColor: Theme.faint
    selectionColor: Theme.accent
    selectedTextColor: Theme.inkOnAccent
    selectByMouse: true
    font.pixelSize: Theme.body
    verticalAlignment: Text.AlignVCenter
    background: Rectangle {
        implicitWidth: Theme.px(80)
        radius: Theme.radius
        color: "#0f1113"
        border.color: root.activeFocus ? Theme.accent : Theme.hover
    }

    onActiveFocusChanged: {
        if (root.activeFocus)
            selectSoon.start();
    }

    // After the click that gave it the focus has placed the cursor.
    Timer {
        id: selectSoon

        interval: 0
        onTriggered: root.selectAll()
    }
}
