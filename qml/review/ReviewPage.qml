import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

// A review while it is being made, and then what it comes to.
Sheet {
    id: root

    required property ReviewModels coaching
    readonly property MatchReview review: root.coaching.review
    readonly property bool isDone: root.review.isReady && !root.review.isWorking

    function focusOnButton(): void {
        (root.isDone ? through : later).forceActiveFocus();
    }

    title: qsTr("Match review")
    preferredWidth: root.isDone ? 860 : 440
    onOpened: root.focusOnButton()
    onIsDoneChanged: root.focusOnButton()

    buttons: [
        PushButton {
            objectName: "cancelReview"
            visible: root.review.isWorking
            text: qsTr("Cancel")
            onClicked: {
                root.review.cancel();
                root.close();
            }
        },
        PushButton {
            id: later

            objectName: "reviewLater"
            visible: !root.isDone
            text: root.review.isWorking ? qsTr("Play on meanwhile") : qsTr("Close")
            onClicked: root.close()
        },
        PushButton {
            id: through

            objectName: "goThrough"
            visible: root.isDone
            text: qsTr("Go through the shots")
            isPrimary: true
            onClicked: {
                root.coaching.summary.goToStart();
                root.close();
            }
        }
    ]

    ShareBar {
        visible: root.review.isWorking
        share: root.review.progress
        Accessible.name: progress.text
    }
    Paragraph {
        id: progress

        objectName: "reviewProgress"
        visible: !root.isDone
        text: root.review.isWorking ? qsTr("The coach is playing every shot again: %1%.").arg(Math.floor(100 * root.review.progress)) : qsTr("There is no review.")
    }
    Segments {
        objectName: "reviewed"
        visible: root.isDone
        rowHeight: Theme.px(28)
        isEven: true
        labels: root.coaching.summary.names
        current: root.coaching.summary.player
        onChosen: index => root.coaching.summary.player = index
    }
    WinGraphView {
        objectName: "reviewGraph"
        Layout.fillWidth: true
        Layout.preferredHeight: Theme.px(164)
        visible: root.isDone
        graph: root.coaching.graph
        onPicked: root.close()
    }
    ReviewFindings {
        visible: root.isDone
        summary: root.coaching.summary
        onPicked: root.close()
    }
}
