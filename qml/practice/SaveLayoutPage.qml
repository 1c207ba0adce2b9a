import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

Sheet {
    id: root

    required property Commands commands
    required property Gallery gallery

    signal nameEdited(string name)

    function save(): void {
        root.gallery.saveLayout(name.text);
        root.close();
    }

    title: qsTr("Save this layout")
    preferredWidth: 420
    onOpened: name.forceActiveFocus()

    buttons: [
        PushButton {
            command: root.commands.named("saveDrill")
            text: qsTr("Save as a drill…")
        },
        PushButton {
            objectName: "save"
            text: qsTr("Save")
            isPrimary: true
            onClicked: root.save()
        }
    ]

    Field {
        id: name

        Layout.fillWidth: true
        placeholderText: qsTr("A name for it")
        maximumLength: 60
        Accessible.name: qsTr("Layout name")
        onTextEdited: root.nameEdited(name.text)
        onAccepted: root.save()
    }
    Paragraph {
        text: qsTr("The balls and your stroke are kept. You will find it under Shots.")
    }
}
