import QtQuick
import Baize

// A few words about its parent, for as long as it is visible. It draws nothing: in play the status line says them, so
// that they cover nothing, and over a page PageTip does.
Item {
    id: root

    required property string text

    function follow(): void {
        if (root.visible && root.text !== "") {
            Tips.owner = root.parent;
            Tips.text = root.text;
        } else {
            root.withdraw();
        }
    }
    function withdraw(): void {
        if (Tips.owner === root.parent) {
            Tips.owner = null;
            Tips.text = "";
        }
    }

    visible: false
    onVisibleChanged: root.follow()
    onTextChanged: root.follow()
    Component.onDestruction: root.withdraw()
}
