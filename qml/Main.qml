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
    required property Lobby lobby
    required property Gallery gallery
    required property CameraRig camera
    required property Furniture furniture
    required property Stage stage
    required property Guide guide
    required property Pointer pointer

    width: 1280
    height: 720
    minimumWidth: 1024
    minimumHeight: 600
    visible: true
    title: qsTr("Baize")
    color: Theme.panel

    Component.onCompleted: {
        Theme.scale = Qt.binding(() => Math.max(1, Math.min(root.width / 1560, root.height / 880)));
        pages.offerResume();
    }

    Pages {
        id: pages

        director: root.director
        lobby: root.lobby
        gallery: root.gallery
        physics: root.physics
        preferences: root.preferences
    }

    Keyboard {
        anchors.fill: parent
        director: root.director
        aim: root.aim
        calls: root.calls
        playback: root.playback
        editor: root.editor
        lobby: root.lobby
        pointer: root.pointer
        rig: root.camera
        preferences: root.preferences
        pages: pages

        TableScene {
            id: scene

            objectName: "scene"
            anchors.left: parent.left
            anchors.right: strokePanel.left
            anchors.top: rulingBar.bottom
            anchors.bottom: bottomBar.top
            rig: root.camera
            furniture: root.furniture
            stage: root.stage
            guide: root.guide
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
            visible: root.director.canStroke
            calls: root.calls
            rig: root.camera
        }
        Prompts {
            anchors.fill: scene
            director: root.director
            scoreboard: root.scoreboard
            playback: root.playback
            editor: root.editor
            lobby: root.lobby
            preferences: root.preferences
            pages: pages
        }
        TopBar {
            id: topBar

            width: root.width
            director: root.director
            scoreboard: root.scoreboard
            editor: root.editor
            lobby: root.lobby
            rig: root.camera
            pages: pages
        }
        RulingBar {
            id: rulingBar

            anchors.top: topBar.bottom
            width: root.width
            director: root.director
            scoreboard: root.scoreboard
            calls: root.calls
        }
        StrokePanel {
            id: strokePanel

            anchors.right: parent.right
            anchors.top: rulingBar.bottom
            anchors.bottom: bottomBar.top
            director: root.director
            aim: root.aim
        }
        BottomBar {
            id: bottomBar

            anchors.bottom: parent.bottom
            width: root.width
            director: root.director
            playback: root.playback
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
