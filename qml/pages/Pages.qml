pragma ComponentBehavior: Bound
import QtQuick
import Baize
import Baize.Models

// Opens one page at a time. Each is made when it is asked for, which keeps start-up short.
Item {
    id: root

    required property Director director
    required property Lobby lobby
    required property Gallery gallery
    required property PhysicsSettings physics
    required property Preferences preferences

    function show(page: Component): void {
        loader.sourceComponent = null;
        loader.sourceComponent = page;
    }
    function showMenu(): void {
        root.show(menu);
    }
    function showNewGame(): void {
        root.show(newGame);
    }
    function showGallery(): void {
        root.show(shots);
    }
    function showSaveLayout(): void {
        root.show(saveLayout);
    }
    function showSettings(): void {
        root.show(settings);
    }
    function showHelp(): void {
        root.show(help);
    }
    function offerResume(): void {
        if (root.lobby.resumable !== "")
            root.show(resume);
    }

    Loader {
        id: loader

        onLoaded: (loader.item as Sheet).open()
    }
    Component {
        id: menu

        MenuPage {
            director: root.director
            lobby: root.lobby
            onNewGameWanted: Qt.callLater(root.showNewGame)
            onGalleryWanted: Qt.callLater(root.showGallery)
            onSaveWanted: Qt.callLater(root.showSaveLayout)
            onSettingsWanted: Qt.callLater(root.showSettings)
            onHelpWanted: Qt.callLater(root.showHelp)
        }
    }
    Component {
        id: newGame

        NewGamePage {
            lobby: root.lobby
            preferences: root.preferences
        }
    }
    Component {
        id: shots

        GalleryPage {
            gallery: root.gallery
        }
    }
    Component {
        id: saveLayout

        SaveLayoutPage {
            gallery: root.gallery
        }
    }
    Component {
        id: settings

        SettingsPage {
            physics: root.physics
            preferences: root.preferences
        }
    }
    Component {
        id: help

        HelpPage {}
    }
    Component {
        id: resume

        ResumePage {
            lobby: root.lobby
        }
    }
}
