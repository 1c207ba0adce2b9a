import QtQuick
import Baize
import Baize.Models

Sheet {
    id: root

    required property Gallery gallery
    required property FileOpener opener

    title: qsTr("Shots")
    preferredWidth: 878

    Paragraph {
        text: qsTr("Pick one to watch it. Retry then puts the same stroke in your hands.")
    }
    ShotList {
        objectName: "example"
        entries: root.gallery.examples
        onPicked: path => {
            root.opener.openExample(path);
            root.close();
        }
    }
    Heading {
        text: qsTr("Your layouts")
    }
    Paragraph {
        visible: root.gallery.layouts.length === 0
        text: qsTr("None yet. Arrange the balls with Edit, then save them.")
    }
    ShotList {
        objectName: "layout"
        entries: root.gallery.layouts
        onPicked: path => {
            root.opener.openLayout(path);
            root.close();
        }
    }
}
