pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Baize

ComboBox {
    id: root

    required property int current
    // Only as wide as its words, with no arrow.
    property bool isSlim: false
    // A sentence or two to show under each choice in the list, or none.
    property var descriptions: []
    // What had the keyboard before the list was opened.
    property Item lender: null
    readonly property int listWidth: Math.max(root.width, Theme.px(root.isSlim ? 120 : 0))

    signal chosen(int index)

    // The box moves its own index, and must follow `current` again whether or not the choice is taken.
    function follow(): void {
        root.currentIndex = Qt.binding(() => root.current);
    }

    currentIndex: root.current
    implicitHeight: Theme.controlHeight
    leftPadding: Theme.px(root.isSlim ? 2 : 12)
    rightPadding: Theme.px(root.isSlim ? 2 : 32)
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    // An open list has the keyboard to itself.
    Keys.onPressed: event => event.accepted = root.popup.visible && [Qt.Key_Left, Qt.Key_Right].includes(event.key)
    onModelChanged: root.follow()
    onActivated: index => {
        root.chosen(index);
        root.follow();
    }

    contentItem: Caption {
        text: root.displayText
        color: root.enabled ? Theme.text : Theme.quiet
        font.pixelSize: root.isSlim ? Theme.tiny : Theme.body
        horizontalAlignment: root.isSlim ? Text.AlignHCenter : Text.AlignLeft
    }
    indicator: Icon {
        x: root.width - Theme.px(28)
        y: (root.height - Theme.px(20)) / 2
        visible: !root.isSlim
        name: "down"
        color: Theme.quiet
    }
    background: Rectangle {
        radius: Theme.radius
        color: root.hovered ? Theme.hover : Theme.control
        border.width: root.visualFocus ? 2 : 0
        border.color: Theme.text
    }
    delegate: ItemDelegate {
        id: entry

        required property string modelData
        required property int index

        readonly property string description: root.descriptions[entry.index] ?? ""

        objectName: root.objectName + "/" + entry.index
        width: root.popup.width - 2 * Theme.px(4)
        height: Math.max(Theme.controlHeight, entry.implicitContentHeight + Theme.px(10))
        leftPadding: Theme.gap
        topPadding: (entry.height - entry.implicitContentHeight) / 2
        bottomPadding: 0
        highlighted: root.highlightedIndex === entry.index
        Accessible.name: entry.modelData
        Accessible.description: entry.description
        contentItem: Column {
            Caption {
                width: entry.availableWidth
                text: entry.modelData
                color: entry.index === root.currentIndex ? Theme.accent : Theme.text
                font.weight: entry.index === root.currentIndex ? Font.DemiBold : Font.Normal
            }
            Paragraph {
                objectName: entry.objectName + "/description"
                width: entry.availableWidth
                visible: entry.description !== ""
                text: entry.description
                font.pixelSize: Theme.small
            }
        }
        background: Rectangle {
            radius: Theme.radius
            color: entry.highlighted ? Theme.hover : "transparent"
        }
    }
    popup: Popup {
        y: root.height + Theme.px(2)
        width: root.listWidth
        height: (root.descriptions.length > 0 ? Math.min(implicitContentHeight, 14 * Theme.controlHeight) : Math.min(root.count, 12) * Theme.controlHeight) + 2 * Theme.px(4)
        margins: Theme.gap
        padding: Theme.px(4)
        // A click gives no control the keyboard, so it is borrowed while the list is open.
        onAboutToShow: {
            root.lender = root.Window.activeFocusItem;
            if (root.lender !== root)
                root.forceActiveFocus(Qt.PopupFocusReason);
        }
        onOpened: (contentItem as ListView).positionViewAtIndex(root.currentIndex, ListView.Center)
        onClosed: {
            if (root.activeFocus && root.lender !== root)
                root.lender?.forceActiveFocus();
        }
        background: Card {
            color: Theme.control
        }
        contentItem: ListView {
            implicitHeight: contentHeight
            clip: true
            model: root.delegateModel
            currentIndex: root.highlightedIndex
            highlightMoveDuration: 0
            boundsBehavior: Flickable.StopAtBounds

            ScrollBar.vertical: ThinScrollBar {}
        }
    }
}
