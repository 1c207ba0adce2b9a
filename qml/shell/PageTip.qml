import QtQuick
import QtQuick.Controls.Basic
import Baize

// Shows the Tip of a control on a page, where the status line is hidden.
ToolTip {
    id: root

    required property bool isWanted

    objectName: "pageTip"
    parent: Tips.owner
    visible: root.isWanted && Tips.owner !== null
    text: Tips.text
    delay: 500
    padding: Theme.gap
    closePolicy: Popup.NoAutoClose
    contentItem: Caption {
        text: root.text
        font.pixelSize: Theme.small
    }
    background: Card {
        color: Theme.control
    }
}
