import QtQuick
import QtQuick.Layouts

// One line of a menu.
PushButton {
    id: root

    Layout.fillWidth: true
    isFlat: true
    isLeftAligned: true
    Keys.onUpPressed: root.nextItemInFocusChain(false).forceActiveFocus(Qt.BacktabFocusReason)
    Keys.onDownPressed: root.nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
}
