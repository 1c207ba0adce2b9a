import QtQuick
import QtQuick.Controls.Basic
import Baize

ToolTip {
    id: root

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
