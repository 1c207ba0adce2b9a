pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Baize
import Baize.Models

// Asks which file to open or to write, and asks again before one is replaced.
Sheet {
    id: root

    property bool isSaving: false
    property string threatened: ""

    signal picked(string path)

    function ask(suffixes: var, isSaving: bool): void {
        browser.suffixes = suffixes;
        root.isSaving = isSaving;
        root.threatened = "";
        name.clear();
        root.open();
    }
    function accept(typed: string): void {
        const path = browser.enter(typed);
        if (path === "") {
            if (typed === name.text)
                name.clear();
            root.threatened = "";
        } else if (root.isSaving && browser.exists(path) && path !== root.threatened) {
            root.threatened = path;
        } else {
            root.close();
            root.picked(path);
        }
    }

    title: root.isSaving ? qsTr("Save as %1").arg(String(browser.suffixes[0]).toUpperCase()) : qsTr("Open a shot, replay, profile or match")
    preferredWidth: 560
    onOpened: name.forceActiveFocus()
    buttons: Push {
        objectName: "acceptFile"
        text: root.threatened !== "" ? qsTr("Replace") : root.isSaving ? qsTr("Save") : qsTr("Open")
        isPrimary: true
        enabled: name.text !== ""
        onClicked: root.accept(name.text)
    }

    Browser {
        id: browser
    }
    RowLayout {
        Push {
            glyph: "left"
            tip: qsTr("The folder above")
            onClicked: root.accept("..")
        }
        Caption {
            Layout.fillWidth: true
            text: browser.folder
            color: Theme.quiet
            elide: Text.ElideLeft
        }
    }
    ListView {
        id: list

        Layout.fillWidth: true
        Layout.preferredHeight: Theme.px(270)
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        model: browser.entries

        ScrollBar.vertical: Elevator {}

        delegate: Entry {
            id: entry

            required property string modelData
            readonly property bool isFolder: entry.modelData.endsWith("/")

            width: list.width - Theme.pad
            height: Theme.px(30)
            glyph: entry.isFolder ? "open" : "file"
            text: entry.modelData
            onClicked: {
                if (!entry.isFolder)
                    name.text = entry.modelData;
                if (entry.isFolder || !root.isSaving)
                    root.accept(entry.modelData);
            }
        }
    }
    Field {
        id: name

        objectName: "fileName"
        Layout.fillWidth: true
        placeholderText: qsTr("A name, or a whole path")
        Accessible.name: qsTr("File name")
        onTextChanged: root.threatened = ""
        onAccepted: root.accept(name.text)
    }
    Paragraph {
        objectName: "replaceWarning"
        visible: root.threatened !== ""
        text: qsTr("That file is there already. Replace it, or type another name.")
        color: Theme.warning
    }
}
