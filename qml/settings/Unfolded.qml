import QtQuick
import QtQuick.Layouts
import Baize

// Parameters that were folded. They open below the pickers, so they ask to be scrolled into view.
Stack {
    id: root

    required property string title

    signal folded

    spacing: Theme.px(5)
    Accessible.role: Accessible.Grouping
    Accessible.name: root.title
    onVisibleChanged: settled.restart()

    // The page follows the keyboard's focus, but only a frame later does it know where this lies.
    Timer {
        id: settled

        interval: 50
        onTriggered: {
            if (root.visible)
                root.forceActiveFocus();
        }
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
