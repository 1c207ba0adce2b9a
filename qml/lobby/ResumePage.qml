import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

Sheet {
    id: root

    required property Commands commands
    required property Lobby lobby

    title: qsTr("Resume your match?")
    preferredWidth: 420
    onOpened: resumeButton.forceActiveFocus()

    buttons: [
        PushButton {
            objectName: "notNow"
            text: qsTr("Not now")
            onClicked: root.close()
        },
        PushButton {
            id: resumeButton

            command: root.commands.named("resume")
            iconName: ""
            text: qsTr("Resume")
            isPrimary: true
            onClicked: root.close()
        }
    ]

    Caption {
        Layout.fillWidth: true
        text: root.lobby.resumable
    }
    Paragraph {
        text: qsTr("It was saved after its last shot. You can also resume it later, from the menu.")
    }
}
