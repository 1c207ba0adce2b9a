pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

// The preview shot, and the player's named profiles.
Scroller {
    id: root

    required property Commands commands
    required property Preview preview
    required property Profiles profiles

    function keep(): void {
        if (root.profiles.keep(name.text))
            name.clear();
    }

    margin: 14

    DrawingView {
        objectName: "preview"
        Layout.fillWidth: true
        Layout.preferredHeight: Theme.px(186)
        drawing: root.preview.drawing
        Accessible.role: Accessible.Graphic
        Accessible.name: root.preview.caption
    }
    Segments {
        objectName: "previewShot"
        rowHeight: Theme.px(28)
        labels: root.preview.shots
        current: root.preview.shot
        onChosen: index => root.preview.shot = index
    }
    Paragraph {
        objectName: "previewCaption"
        Layout.minimumHeight: Theme.px(38)
        verticalAlignment: Text.AlignTop
        text: root.preview.caption
    }
    Heading {
        text: qsTr("Your profiles")
    }
    RowLayout {
        spacing: Theme.px(4)

        Field {
            id: name

            objectName: "profileName"
            Layout.fillWidth: true
            placeholderText: qsTr("A name for this physics")
            maximumLength: 40
            Accessible.name: qsTr("Profile name")
            onAccepted: root.keep()
        }
        PushButton {
            objectName: "keepProfile"
            text: qsTr("Keep")
            onClicked: root.keep()
        }
    }
    RowLayout {
        spacing: Theme.px(4)

        PushButton {
            command: root.commands.named("open")
            objectName: "importProfile"
            Layout.fillWidth: true
            text: qsTr("Import…")
            tip: qsTr("A profile, or pooltool's resolver.yaml")
        }
        PushButton {
            command: root.commands.named("save/ProfileJson")
            objectName: "exportProfile"
            Layout.fillWidth: true
            text: qsTr("Export…")
        }
    }
    Repeater {
        model: root.profiles.names

        RowLayout {
            id: entry

            required property string modelData
            required property int index

            spacing: Theme.px(4)

            MenuEntry {
                objectName: "profile/" + entry.index
                text: entry.modelData
                isOn: entry.index === root.profiles.current
                onClicked: root.profiles.use(entry.index)
            }
            WordButton {
                objectName: "removeProfile/" + entry.index
                text: qsTr("Remove")
                Accessible.name: qsTr("Remove “%1”").arg(entry.modelData)
                onClicked: root.profiles.remove(entry.index)
            }
        }
    }
}
