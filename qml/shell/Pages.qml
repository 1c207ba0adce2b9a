pragma ComponentBehavior: Bound
import QtQuick
import Baize
import Baize.Models

// Opens what the Navigator asks for, one page at a time. Each is made when it is wanted, which keeps start-up short.
Item {
    id: root

    required property Navigator navigator
    required property Commands commands
    required property TableState table
    required property Lobby lobby
    required property NewGame newGame
    required property Scoresheet scoresheet
    required property MatchList matches
    required property Gallery gallery
    required property ReviewModels coaching
    required property ProgressReport progress
    required property DrillList drills
    required property DrillMaker drillMaker
    required property PhysicsSettings physics
    required property Preferences preferences
    required property Preview preview
    required property Profiles profiles
    required property FileOpener opener
    required property FileSaver saver
    required property Item scene

    property Sheet current: null
    property FileDialogs files: null
    // Typed on the way to saving a drill.
    property string layoutName
    readonly property bool hasDialog: root.files !== null && root.files.isOpen
    readonly property bool isOpen: (root.current !== null && root.current.visible) || root.hasDialog

    // Not a Loader, which in Qt 6.4 cannot make a bound component.
    // And no cast with "as", which in Qt 6.8 gives null in any engine but the first.
    function show(page: Component): void {
        if (root.current !== null) {
            root.current.close();
            root.current.destroy();
        }
        root.current = page.createObject(root);
        root.current.open();
    }
    // They open over any page, and are kept so that they remember their folders.
    function prepareDialogs(): void {
        root.files = root.files ?? dialogs.createObject(root);
    }

    Connections {
        function onPageWanted(page: int): void {
            root.show({
                [Navigator.MenuPage]: menu,
                [Navigator.NewGamePage]: choices,
                [Navigator.ScoresheetPage]: figures,
                [Navigator.ReviewPage]: verdicts,
                [Navigator.ProgressPage]: plots,
                [Navigator.DrillsPage]: lessons,
                [Navigator.SaveDrillPage]: saveDrill,
                [Navigator.MatchesPage]: library,
                [Navigator.GalleryPage]: shots,
                [Navigator.SaveLayoutPage]: saveLayout,
                [Navigator.SettingsPage]: settings,
                [Navigator.HelpPage]: help
            }[page]);
        }
        function onOpenWanted(): void {
            root.prepareDialogs();
            root.files.askToOpen();
        }
        function onSaveWanted(kind: int): void {
            root.prepareDialogs();
            root.files.askToSave(kind);
        }
        function onQuitWanted(): void {
            Qt.quit();
        }

        target: root.navigator
    }
    Connections {
        function onExportWanted(): void {
            root.prepareDialogs();
            root.files.askToSave(FileSaver.MatchJson);
        }

        target: root.matches
    }
    Connections {
        function onResumeOffered(): void {
            if (!root.isOpen)
                root.show(resume);
        }

        target: root.lobby
    }
    PageTip {
        isWanted: root.isOpen
    }
    Component {
        id: dialogs

        FileDialogs {
            opener: root.opener
            saver: root.saver
            scene: root.scene
        }
    }
    Component {
        id: menu

        MenuPage {
            commands: root.commands
            table: root.table
            lobby: root.lobby
            opener: root.opener
        }
    }
    Component {
        id: choices

        NewGamePage {
            newGame: root.newGame
            preferences: root.preferences
        }
    }
    Component {
        id: figures

        ScoresheetPage {
            commands: root.commands
            scoresheet: root.scoresheet
        }
    }
    Component {
        id: verdicts

        ReviewPage {
            coaching: root.coaching
        }
    }
    Component {
        id: plots

        ProgressPage {
            progress: root.progress
        }
    }
    Component {
        id: lessons

        DrillsPage {
            drills: root.drills
        }
    }
    Component {
        id: saveDrill

        SaveDrillPage {
            maker: root.drillMaker
            firstName: root.layoutName
        }
    }
    Component {
        id: library

        MatchesPage {
            commands: root.commands
            matches: root.matches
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
            onAboutToShow: root.layoutName = ""
            onNameEdited: name => root.layoutName = name
            commands: root.commands
            gallery: root.gallery
        }
    }
    Component {
        id: settings

        SettingsPage {
            commands: root.commands
            physics: root.physics
            preferences: root.preferences
            preview: root.preview
            profiles: root.profiles
        }
    }
    Component {
        id: help

        HelpPage {
            commands: root.commands
            rulebook: root.newGame.rulebook
            glossary: root.newGame.glossary
        }
    }
    Component {
        id: resume

        ResumePage {
            commands: root.commands
            lobby: root.lobby
        }
    }
}
