pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Templates as T
import Baize
import Baize.Models

ApplicationWindow {
    id: root

    required property Notices notices
    required property Preferences preferences
    required property PhysicsSettings physics
    required property Aim aim
    required property Calls calls
    required property Playback playback
    required property Director director
    required property Scoreboard scoreboard
    required property Editor editor
    required property Opponent opponent
    required property Coach coach
    required property Lobby lobby
    required property Gallery gallery
    required property CameraRig camera
    required property Furniture furniture
    required property Stage stage
    required property Guide guide
    required property Pointer pointer
    required property Profiles profiles
    required property Preview preview
    required property Inspector inspector
    required property EventList events
    required property Readings readings
    required property Plots plots
    required property Traces traces
    required property Comparer comparer
    required property Opener opener
    required property Exporter exporter
    // Made when it is first opened, which keeps start-up short.
    property InspectorView inspection: null
    readonly property bool isInspecting: root.inspector.isOpen

    width: 1280
    height: 720
    minimumWidth: 1024
    minimumHeight: 600
    visible: true
    title: qsTr("Baize")
    color: Theme.panel
    onIsInspectingChanged: root.inspection = root.inspection ?? inspectorView.createObject(keyboard) as InspectorView

    Component.onCompleted: {
        Theme.scale = Qt.binding(() => Math.max(1, Math.min(root.width / 1560, root.height / 880)));
        sheets.offerResume();
    }

    Pages {
        id: sheets

        director: root.director
        lobby: root.lobby
        gallery: root.gallery
        physics: root.physics
        preferences: root.preferences
        preview: root.preview
        profiles: root.profiles
        opener: root.opener
        exporter: root.exporter
        scene: scene
        // Qt has nothing to hand the keys back to if a page opened before the window was active.
        onIsOpenChanged: {
            if (!sheets.isOpen)
                input.forceActiveFocus();
        }
    }
    Component {
        id: inspectorView

        InspectorView {
            anchors.fill: parent
            anchors.topMargin: scene.y
            visible: root.isInspecting
            inspector: root.inspector
            events: root.events
            readings: root.readings
            plots: root.plots
            comparer: root.comparer
            playback: root.playback
            preferences: root.preferences
            exporter: root.exporter
            pages: sheets
        }
    }
    DropArea {
        anchors.fill: parent
        onDropped: drop => drop.hasUrls ? root.opener.openUrl(drop.urls[0]) : root.opener.openText(drop.text)
    }
    Keyboard {
        id: keyboard

        anchors.fill: parent
        director: root.director
        aim: root.aim
        calls: root.calls
        playback: root.playback
        editor: root.editor
        lobby: root.lobby
        opponent: root.opponent
        coach: root.coach
        pointer: root.pointer
        rig: root.camera
        preferences: root.preferences
        inspector: root.inspector
        events: root.events
        opener: root.opener
        exporter: root.exporter
        pages: sheets

        TableScene {
            id: scene

            objectName: "scene"
            anchors.fill: parent
            anchors.topMargin: topBar.height + rulingBar.height
            anchors.rightMargin: root.isInspecting ? Theme.inspectorWidth : strokePanel.width
            anchors.bottomMargin: root.isInspecting ? Theme.timelineHeight : bottomBar.height
            rig: root.camera
            furniture: root.furniture
            stage: root.stage
            guide: root.guide
            traces: root.traces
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
            visible: root.director.canStroke || root.director.phase === Director.Waiting
            enabled: root.director.canStroke
            calls: root.calls
            rig: root.camera
        }
        Prompts {
            anchors.fill: scene
            visible: !root.isInspecting
            director: root.director
            scoreboard: root.scoreboard
            opponent: root.opponent
            playback: root.playback
            editor: root.editor
            lobby: root.lobby
            preferences: root.preferences
            pages: sheets
        }
        TopBar {
            id: topBar

            width: root.width
            director: root.director
            scoreboard: root.scoreboard
            editor: root.editor
            lobby: root.lobby
            rig: root.camera
            pages: sheets
        }
        RulingBar {
            id: rulingBar

            anchors.top: topBar.bottom
            width: root.width
            director: root.director
            scoreboard: root.scoreboard
            calls: root.calls
            inspector: root.inspector
        }
        StrokePanel {
            id: strokePanel

            anchors.right: parent.right
            anchors.top: rulingBar.bottom
            anchors.bottom: bottomBar.top
            visible: !root.isInspecting
            director: root.director
            aim: root.aim
            coach: root.coach
            preferences: root.preferences
        }
        BottomBar {
            id: bottomBar

            anchors.bottom: parent.bottom
            width: root.width
            visible: !root.isInspecting
            director: root.director
            playback: root.playback
            inspector: root.inspector
            aim: root.aim
            preferences: root.preferences
            onTyped: input.forceActiveFocus()
        }
    }

    Messages {
        id: messages

        parent: T.Overlay.overlay
        x: Math.round((scene.width - messages.width) / 2)
        y: scene.y + Theme.gap
        z: 10
        notices: root.notices
        widest: scene.width * 0.7
    }
}
