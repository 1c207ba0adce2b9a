import QtQuick
import QtQuick.Controls.Basic
import Baize

TextField {
    id: root

    function finish(): void {
        root.editingFinished();
        root.accepted();
    }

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
        color: Theme.well
        border.color: root.activeFocus ? Theme.accent : Theme.hover
    }

    // Qt passes Enter and the keys that a field has no use for on to the table's commands.
    Keys.onReturnPressed: root.finish()
    Keys.onEnterPressed: root.finish()
    Keys.onUpPressed: event => event.accepted = true
    Keys.onDownPressed: event => event.accepted = true
    Keys.onLeftPressed: event => event.accepted = root.cursorPosition === 0 && root.selectedText === ""
    Keys.onRightPressed: event => event.accepted = root.cursorPosition === root.length && root.selectedText === ""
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
