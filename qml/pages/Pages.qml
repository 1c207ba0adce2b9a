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

    property Sheet current: null

    // Not a Loader, which in Qt 6.4 cannot make a bound component.
    function show(page: Component): void {
        if (root.current !== null) {
            root.current.close();
            root.current.destroy();
        }
        root.current = page.createObject(root) as Sheet;
        root.current.open();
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

    Component {
        id: menu

        MenuPage {
            director: root.director
            lobby: root.lobby
            onNewGameWanted: root.showNewGame()
            onGalleryWanted: root.showGallery()
            onSaveWanted: root.showSaveLayout()
            onSettingsWanted: root.showSettings()
            onHelpWanted: root.showHelp()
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
