import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

// An online match's links, one at a time, each to copy or to scan.
Sheet {
    id: root

    required property OnlineStatus status

    property int chosen: 0
    readonly property var links: root.status.links
    readonly property var entry: root.links[root.chosen] ?? ({ name: "", title: "", link: "", note: "" })

    title: root.entry.name === "invite" ? qsTr("Invite your guest") : qsTr("Links to this match")
    preferredWidth: 660
    onOpened: copy.forceActiveFocus()

    Connections {
        function onGuestCame(): void {
            root.close();
        }

        target: root.status
    }
    Segments {
        objectName: "linkKind"
        visible: root.links.length > 1
        labels: root.links.map(each => each.title)
        current: root.chosen
        isEven: true
        onChosen: index => root.chosen = index
    }
    RowLayout {
        Layout.topMargin: Theme.gap
        spacing: Theme.px(20)

        QrCode {
            objectName: "qrCode"
            Layout.preferredWidth: Theme.px(208)
            Layout.preferredHeight: Theme.px(208)
            Layout.alignment: Qt.AlignTop
            text: root.entry.link
            Accessible.role: Accessible.Graphic
            Accessible.name: qsTr("The link, as a QR code")
        }
        Stack {
            Layout.alignment: Qt.AlignTop

            Paragraph {
                text: root.entry.note
                color: Theme.text
            }
            Paragraph {
                objectName: "shownLink"
                text: root.entry.link
                color: Theme.accent
                font.pixelSize: Theme.tiny
                wrapMode: Text.WrapAnywhere
            }
            PushButton {
                id: copy

                objectName: "copyLink"
                iconName: "copy"
                text: qsTr("Copy the link")
                isPrimary: true
                onClicked: root.status.copy(root.entry.link)
            }
            Paragraph {
                objectName: "reach"
                visible: root.status.reach !== ""
                text: root.status.reach
                font.pixelSize: Theme.small
            }
            Paragraph {
                objectName: "encryption"
                visible: root.status.encryption !== ""
                text: root.status.encryption
                font.pixelSize: Theme.small
            }
        }
    }
}
