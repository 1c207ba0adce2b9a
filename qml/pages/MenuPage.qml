pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

Sheet {
    id: root

    required property Director director
    required property Lobby lobby

    signal newGameWanted
    signal galleryWanted
    signal saveWanted
    signal settingsWanted
    signal helpWanted

    component Entry: Push {
        Layout.fillWidth: true
        isFlat: true
        isLeftAligned: true
        Keys.onUpPressed: nextItemInFocusChain(false).forceActiveFocus(Qt.BacktabFocusReason)
        Keys.onDownPressed: nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
    }

    title: qsTr("Baize")
    preferredWidth: 290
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
        onClicked: {
            root.lobby.resume();
            root.close();
        }
    }
    Entry {
        objectName: "menu/concede"
        visible: !root.director.isPractice
        glyph: "flag"
        text: qsTr("Concede this rack")
        onClicked: {
            root.director.concede();
            root.close();
        }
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
}
