pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

// The way into an online match: a link to paste, the terms to agree to, or what the connection is doing.
Sheet {
    id: root

    required property Doorway doorway
    required property Preferences preferences

    readonly property int stage: root.doorway.stage

    function takeFocus(): void {
        if (root.stage === Doorway.AsksForLink)
            link.forceActiveFocus();
        else if (root.stage === Doorway.Invited)
            name.forceActiveFocus();
        else
            (root.stage === Doorway.Failed ? again : leave).forceActiveFocus();
    }

    title: root.doorway.title
    preferredWidth: 560
    onAboutToShow: name.text = root.preferences.players[0]
    onOpened: root.takeFocus()
    onStageChanged: root.takeFocus()
    onAboutToHide: root.doorway.cancel()

    buttons: [
        PushButton {
            id: leave

            objectName: "leaveDoorway"
            text: root.stage === Doorway.Invited ? qsTr("Not now") : qsTr("Cancel")
            onClicked: root.close()
        },
        PushButton {
            id: again

            objectName: "tryAgain"
            visible: root.stage === Doorway.Failed
            text: qsTr("Try again")
            isPrimary: true
            onClicked: root.doorway.tryAgain()
        },
        PushButton {
            objectName: "followLink"
            visible: root.stage === Doorway.AsksForLink
            enabled: link.text !== ""
            text: qsTr("Join")
            isPrimary: true
            onClicked: root.doorway.follow(link.text)
        },
        PushButton {
            objectName: "sitDown"
            visible: root.stage === Doorway.Invited
            text: qsTr("Sit down")
            isPrimary: true
            onClicked: root.doorway.sit(name.text)
        }
    ]

    Connections {
        function onEntered(): void {
            root.close();
        }

        target: root.doorway
    }
    Field {
        id: link

        objectName: "link"
        Layout.fillWidth: true
        visible: root.stage === Doorway.AsksForLink
        placeholderText: qsTr("Paste the link that you were sent")
        Accessible.name: qsTr("The link")
        onAccepted: root.doorway.follow(link.text)
    }
    Stack {
        visible: root.stage === Doorway.Invited
        spacing: Theme.px(5)

        Repeater {
            model: root.doorway.terms.length

            Stack {
                id: term

                required property int index
                readonly property var entry: root.doorway.terms[term.index] ?? ({ label: "", value: "" })

                RowLayout {
                    spacing: Theme.gap

                    Caption {
                        Layout.preferredWidth: Theme.px(96)
                        Layout.alignment: Qt.AlignTop
                        text: term.entry.label
                        color: Theme.quiet
                        font.pixelSize: Theme.px(13)
                    }
                    Paragraph {
                        objectName: "term/" + term.index
                        text: term.entry.value
                        color: Theme.text
                    }
                }
            }
        }
    }
    Field {
        id: name

        objectName: "guestName"
        Layout.fillWidth: true
        Layout.topMargin: Theme.gap
        visible: root.stage === Doorway.Invited
        placeholderText: qsTr("Your name")
        maximumLength: 24
        Accessible.name: qsTr("Your name")
        onAccepted: root.doorway.sit(name.text)
    }
    Paragraph {
        objectName: "doorwayNews"
        visible: root.doorway.news !== ""
        text: root.doorway.news
        color: root.stage === Doorway.Connecting ? Theme.text : root.stage === Doorway.Invited ? Theme.quiet : Theme.warning
        Accessible.role: Accessible.AlertMessage
        Accessible.name: root.doorway.news
    }
}
