import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Baize

// A column that scrolls when it must, and follows the keyboard's focus.
Flickable {
    id: root

    default property alias content: column.data
    property int margin: 20
    readonly property Item focused: root.Window.activeFocusItem

    function reveal(item: Item): void {
        let owner = item;
        while (owner !== null && owner !== column)
            owner = owner.parent;
        if (owner === null)
            return;
        const top = item.mapToItem(column, 0, 0).y;
        const least = top + item.height + 2 * Theme.pad - root.height;
        root.contentY = Math.max(0, least, Math.min(root.contentY, top - Theme.pad));
        root.returnToBounds();
    }

    implicitHeight: root.contentHeight
    contentHeight: column.implicitHeight + Theme.pad
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    onFocusedChanged: root.reveal(root.focused)

    ScrollBar.vertical: ThinScrollBar {}

    ColumnLayout {
        id: column

        x: Theme.px(root.margin)
        width: root.width - 2 * Theme.px(root.margin)
        spacing: Theme.gap
    }
}
