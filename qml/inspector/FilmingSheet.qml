import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Baize
import Baize.Models

// Keeps hands off the table while a clip is filmed, and says how far it has got.
Sheet {
    id: root

    required property Filmer filmer

    title: qsTr("Filming the shot")
    preferredWidth: 380
    closePolicy: Popup.CloseOnEscape
    onAboutToHide: root.filmer.cancel()

    buttons: PushButton {
        objectName: "cancelFilming"
        text: qsTr("Cancel")
        onClicked: root.close()
    }

    Connections {
        function onFilmingChanged(): void {
            root.visible = root.filmer.isFilming;
        }

        target: root.filmer
    }
    Rectangle {
        Layout.fillWidth: true
        implicitHeight: Theme.px(6)
        radius: Theme.px(3)
        color: Theme.control
        Accessible.role: Accessible.ProgressBar
        Accessible.name: share.text

        Rectangle {
            width: parent.width * root.filmer.progress
            height: parent.height
            radius: Theme.px(3)
            color: Theme.accent
        }
    }
    Paragraph {
        id: share

        objectName: "filmingProgress"
        text: qsTr("%1% of the frames are drawn.").arg(Math.floor(100 * root.filmer.progress))
    }
}
