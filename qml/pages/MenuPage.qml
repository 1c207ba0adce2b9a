pragma ComponentBehavior: Bound
import QtQuick
import Baize
import Baize.Models

Sheet {
    id: root

    required property Director director
    required property Lobby lobby
    required property Opener opener
    required property Exporter exporter

    signal newGameWanted
    signal openWanted
    signal galleryWanted
    signal saveWanted
    signal settingsWanted
    signal helpWanted

    function closeAnd(action: var): void {
        root.close();
        action();
    }

    title: qsTr("Baize")
    preferredWidth: 340
    x: Theme.gap
    y: Theme.gap

    Entry {
        objectName: "menu/newGame"
        focus: true
        glyph: "players"
        text: qsTr("New game or practice…")
        onClicked: root.newGameWanted()
    }
    Entry {
        objectName: "menu/resume"
        visible: root.lobby.resumable !== ""
        glyph: "play"
        text: qsTr("Resume the match")
        tip: root.lobby.resumable
        onClicked: root.closeAnd(() => root.lobby.resume())
    }
    Entry {
        objectName: "menu/concede"
        visible: !root.director.isPractice
        glyph: "flag"
        text: qsTr("Concede this rack")
        onClicked: root.closeAnd(() => root.director.concede())
    }
    Entry {
        glyph: "gallery"
        text: qsTr("Example shots and layouts…")
        onClicked: root.galleryWanted()
    }
    Entry {
        glyph: "save"
        text: qsTr("Save this layout…")
        onClicked: root.saveWanted()
    }
    Entry {
        objectName: "menu/open"
        glyph: "open"
        text: qsTr("Open a file…")
        onClicked: root.closeAnd(() => root.openWanted())
    }
    Entry {
        glyph: "copy"
        text: qsTr("Copy this shot as text")
        onClicked: root.closeAnd(() => root.exporter.copy())
    }
    Entry {
        glyph: "paste"
        text: qsTr("Paste a shot")
        onClicked: root.closeAnd(() => root.opener.paste())
    }
    Entry {
        glyph: "settings"
        text: qsTr("Settings and physics…")
        onClicked: root.settingsWanted()
    }
    Entry {
        glyph: "help"
        text: qsTr("Help")
        onClicked: root.helpWanted()
    }
    Entry {
        glyph: "quit"
        text: qsTr("Quit")
        onClicked: Qt.quit()
    }
    Heading {
        visible: root.opener.recent.length > 0
        text: qsTr("Recent files")
    }
    Repeater {
        model: root.opener.recent

        Entry {
            id: file

            required property var modelData
            required property int index

            objectName: "recent/" + file.index
            text: file.modelData.name
            tip: file.modelData.path
            onClicked: root.closeAnd(() => root.opener.openFile(file.modelData.path))
        }
    }
}
