pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Baize
import Baize.Models

ApplicationWindow {
    id: root

    required property Aim aim
    required property Calls calls
    required property CameraRig camera
    required property Hints hints
    required property ReviewModels coaching
    required property Commands commands
    required property ComputerPlayer computer
    required property DrillTable drill
    required property DrillMaker drillMaker
    required property DrillList drills
    required property Editor editor
    required property Filmer filmer
    required property Gallery gallery
    required property Guide guide
    required property InspectorModels inspection
    required property Lobby lobby
    required property MatchList matches
    required property MatchPhysics matchPhysics
    required property Navigator navigator
    required property NewGame newGame
    required property Notices notices
    required property FileOpener opener
    required property PhysicsSettings physics
    required property Playback playback
    required property Pointer pointer
    required property Preferences preferences
    required property Preview preview
    required property Profiles profiles
    required property ProgressReport progress
    required property RealStroke realStroke
    required property FileSaver saver
    required property Scenery scenery
    required property Scoreboard scoreboard
    required property Scoresheet scoresheet
    required property ShotClock shotClock
    required property ShownStroke shownStroke
    required property Stage stage
    required property StatusLine status
    required property TableState table

    property size screenRoom: Qt.size(1280, 720)
    // The smallest window that the interface is laid out for. In a smaller one, all of it shrinks.
    readonly property size snug: Qt.size(1024, 600)
    // Made when it is first opened, which keeps start-up short.
    property InspectorView inspectorView: null
    readonly property bool isInspecting: root.inspection.inspector.isOpen
    // The timeline, or the coach's graph of a match.
    readonly property bool hasPlot: root.isInspecting && (!root.inspection.inspector.isCoaching || root.coaching.review.isReady)
    // Problems take their room from the table, and so hide none of it.
    readonly property real floor: bottomBar.height + (sheets.isOpen || root.notices.problems.length === 0 ? 0 : messages.height + Theme.px(4))
    property bool wasMaximized: false

    width: Math.min(1280, root.screenRoom.width)
    height: Math.min(720, root.screenRoom.height)
    minimumWidth: Math.min(root.snug.width, root.screenRoom.width)
    minimumHeight: Math.min(root.snug.height, root.screenRoom.height)
    visible: true
    title: qsTr("Baize")
    color: Theme.panel
    onIsInspectingChanged: root.inspectorView = root.inspectorView ?? inspectorComponent.createObject(keyboard)

    Component.onCompleted: {
        Theme.scale = Qt.binding(() => {
            const toFit = Math.min(1, root.width / root.snug.width, root.height / root.snug.height);
            return Math.max(toFit, Math.min(root.width / 1560, root.height / 880));
        });
        Theme.isNarrow = Qt.binding(() => root.width < Theme.px(1200));
        root.lobby.offerResume();
    }

    Connections {
        function onFullScreenToggled(): void {
            if (root.visibility !== Window.FullScreen) {
                root.wasMaximized = root.visibility === Window.Maximized;
                root.showFullScreen();
            } else if (root.wasMaximized) {
                root.showMaximized();
            } else {
                root.showNormal();
            }
        }

        target: root.navigator
    }
    // A page keeps the keys from the commands, but for these, which no page has a use for.
    Repeater {
        model: ["help", "scoresheet", "review", "drills", "progress", "fullScreen", "newGame", "matches", "settings", "quit"]

        Item {
            id: pageKey

            required property string modelData

            Shortcut {
                sequence: root.commands.keyNames([pageKey.modelData])
                context: Qt.ApplicationShortcut
                enabled: sheets.isOpen && (pageKey.modelData === "fullScreen" || !sheets.hasDialog)
                onActivated: root.commands.named(pageKey.modelData).run(0)
            }
        }
    }
    Announcements {
        scoreboard: root.scoreboard
        notices: root.notices
    }

    Pages {
        id: sheets

        navigator: root.navigator
        commands: root.commands
        table: root.table
        lobby: root.lobby
        newGame: root.newGame
        scoresheet: root.scoresheet
        matches: root.matches
        gallery: root.gallery
        coaching: root.coaching
        progress: root.progress
        drills: root.drills
        drillMaker: root.drillMaker
        physics: root.physics
        preferences: root.preferences
        preview: root.preview
        profiles: root.profiles
        opener: root.opener
        saver: root.saver
        scene: scene
        onIsOpenChanged: {
            root.navigator.isPageOpen = sheets.isOpen;
            // Qt has nothing to hand the keys back to if a page opened before the window was active.
            if (!sheets.isOpen)
                input.forceActiveFocus();
        }
    }
    Component {
        id: inspectorComponent

        InspectorView {
            anchors.fill: parent
            anchors.topMargin: scene.y
            anchors.bottomMargin: root.floor
            visible: root.isInspecting
            commands: root.commands
            inspection: root.inspection
            coaching: root.coaching
            table: root.table
            playback: root.playback
            preferences: root.preferences
        }
    }
    FilmingSheet {
        filmer: root.filmer
    }
    DropArea {
        anchors.fill: parent
        onDropped: drop => drop.hasUrls ? root.opener.openUrl(drop.urls[0]) : root.opener.openText(drop.text)
    }
    // Takes the keys that no control inside it wants.
    FocusScope {
        id: keyboard

        anchors.fill: parent
        focus: true
        Keys.onPressed: event => event.accepted = root.commands.press(event.key, event.modifiers, event.isAutoRepeat)

        TableScene {
            id: scene

            objectName: "scene"
            anchors.fill: parent
            anchors.topMargin: topBar.height + (drillCard.visible ? drillCard.height : 0)
            anchors.rightMargin: root.isInspecting ? Theme.inspectorWidth : strokePanel.width
            anchors.bottomMargin: root.floor + (root.hasPlot ? Theme.timelineHeight : 0)
            rig: root.camera
            scenery: root.scenery
            filmer: root.filmer
            stage: root.stage
            guide: root.guide
            traces: root.inspection.traces
            coaching: root.coaching
            quality: root.preferences.quality
        }
        TableInput {
            id: input

            anchors.fill: scene
            focus: true
            pointer: root.pointer
        }
        PocketCalls {
            anchors.fill: scene
            visible: root.table.canStroke || root.table.phase === TableState.Waiting
            enabled: root.table.canStroke
            calls: root.calls
            rig: root.camera
            pointer: root.pointer
        }
        TopBar {
            id: topBar

            width: root.width
            commands: root.commands
            table: root.table
            scoreboard: root.scoreboard
            shotClock: root.shotClock
            inspector: root.inspection.inspector
            matchPhysics: root.matchPhysics
            rig: root.camera
        }
        DrillCard {
            id: drillCard

            anchors.top: topBar.bottom
            width: scene.width
            visible: root.table.isDrill && !root.isInspecting
            commands: root.commands
            drill: root.drill
            table: root.table
            scoreboard: root.scoreboard
        }
        StrokePanel {
            id: strokePanel

            anchors.right: parent.right
            anchors.top: topBar.bottom
            anchors.bottom: bottomBar.top
            visible: !root.isInspecting
            commands: root.commands
            table: root.table
            aim: root.aim
            stroke: root.shownStroke
            realStroke: root.realStroke
            pointer: root.pointer
            hints: root.hints
            preferences: root.preferences
            onTyped: input.forceActiveFocus()
        }
        BottomBar {
            id: bottomBar

            anchors.bottom: parent.bottom
            width: root.width
            commands: root.commands
            table: root.table
            playback: root.playback
            preferences: root.preferences
            status: root.status
            scoreboard: root.scoreboard
            calls: root.calls
            editor: root.editor
            pointer: root.pointer
            isInspecting: root.isInspecting
        }
    }

    // Only another popup can be clicked while a page is open. At other times it would keep Tab from the messages.
    Popup {
        id: overPages

        x: Math.round((scene.width - messages.width) / 2)
        y: scene.y + Theme.gap
        z: 10
        width: messages.width
        height: messages.height
        padding: 0
        background: null
        visible: sheets.isOpen
        closePolicy: Popup.NoAutoClose
    }
    Messages {
        id: messages

        parent: overPages.visible ? overPages.contentItem : root.contentItem
        x: overPages.visible ? 0 : Math.round((scene.width - messages.width) / 2)
        y: overPages.visible ? 0 : bottomBar.y - messages.height
        notices: root.notices
        remark: sheets.isOpen ? root.status.remark : ""
        widest: scene.width * 0.85
    }
}
