import QtQuick
import QtQuick.Controls.Basic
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
    ShareBar {
        share: root.filmer.progress
        Accessible.name: drawn.text
    }
    Paragraph {
        id: drawn

        objectName: "filmingProgress"
        text: qsTr("%1% of the frames are drawn.").arg(Math.floor(100 * root.filmer.progress))
    }
}
