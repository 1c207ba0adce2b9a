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
    required property Preview preview
    required property Profiles profiles
    required property Opener opener
    required property Exporter exporter
    required property Item scene
    property Sheet current: null
    property FilePage files: null
    property int savedKind: Exporter.ShotJson
    readonly property bool isOpen: (root.current !== null && root.current.visible) || (root.files !== null && root.files.visible)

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
    // It opens over any other page, and is kept so that it remembers its folder.
    function askForFile(suffixes: var, isSaving: bool): void {
        root.files = root.files ?? filePage.createObject(root) as FilePage;
        root.files.ask(suffixes, isSaving);
    }
    function askToOpen(): void {
        root.askForFile(["json", "jsonl", "msgpack", "yaml", "yml"], false);
    }
    function askToSave(kind: int): void {
        root.savedKind = kind;
        root.askForFile([root.exporter.suffixOf(kind)], true);
    }
    function offerResume(): void {
        if (root.lobby.resumable !== "")
            root.show(resume);
    }

    Component {
        id: filePage

        FilePage {
            onPicked: path => root.files.isSaving ? root.exporter.save(root.savedKind, path, root.scene) : root.opener.openFile(path)
        }
    }
    Component {
        id: menu

        MenuPage {
            director: root.director
            lobby: root.lobby
            opener: root.opener
            exporter: root.exporter
            onOpenWanted: root.askToOpen()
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
            opener: root.opener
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
            preview: root.preview
            profiles: root.profiles
            onImportWanted: root.askToOpen()
            onExportWanted: root.askToSave(Exporter.ProfileJson)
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
