import QtQuick
import QtQuick.Layouts
import Baize

// Parameters that were folded. They open below the pickers, so they ask to be scrolled into view.
Stack {
    id: root

    required property string title
    required property bool isOpen

    signal folded

    function findScroller(): Scroller {
        let owner = root.parent;
        while (owner !== null && !(owner instanceof Scroller))
            owner = owner.parent;
        return owner as Scroller;
    }

    function follow(): void {
        if (root.isOpen && settling.running)
            root.findScroller()?.reveal(root);
    }

    visible: root.isOpen
    spacing: Theme.px(5)
    Accessible.role: Accessible.Grouping
    Accessible.name: root.title
    onIsOpenChanged: {
        page.target = root.findScroller();
        settling.restart();
    }
    onYChanged: root.follow()
    onHeightChanged: root.follow()

    // The layouts find its place, and the page's new length, only as the next frames are drawn.
    Timer {
        id: settling

        interval: 500
    }
    Connections {
        id: page

        function onContentHeightChanged(): void {
            root.follow();
        }

        target: null
    }
    RowLayout {
        Heading {
            Layout.fillWidth: true
            Layout.topMargin: 0
            text: root.title
        }
        PushButton {
            objectName: "fold"
            Layout.preferredHeight: Theme.px(26)
            text: qsTr("Fold away")
            onClicked: root.folded()
        }
    }
}
