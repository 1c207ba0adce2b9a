pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

RowLayout {
    id: root

    required property Director director
    required property Playback playback
    required property Inspector inspector

    spacing: Theme.px(2)
    enabled: root.playback.hasShot

    Push {
        objectName: "replay"
        glyph: "replay"
        tip: qsTr("Replay the last shot (R)")
        onClicked: root.director.replay()
    }
    Push {
        objectName: "pause"
        glyph: root.playback.isPlaying ? "pause" : "play"
        tip: root.playback.isPlaying ? qsTr("Pause (K)") : qsTr("Play (K)")
        onClicked: root.playback.togglePause()
    }
    Push {
        objectName: "skip"
        glyph: "skip"
        tip: qsTr("Skip to the end (F)")
        enabled: root.playback.isShowing
        onClicked: root.playback.finish()
    }
    Track {
        id: scrubber

        objectName: "scrubber"
        Layout.fillWidth: true
        Layout.leftMargin: Theme.gap
        to: root.playback.duration
        value: root.playback.time
        Accessible.name: qsTr("Replay position")
        onMoved: root.playback.seek(scrubber.value)

        Repeater {
            model: root.playback.marks

            Rectangle {
                id: pot

                required property real modelData

                x: Theme.px(8) + pot.modelData / root.playback.duration * (scrubber.width - Theme.px(20))
                width: Theme.px(5)
                height: pot.width
                radius: pot.width / 2
                color: Theme.quiet
            }
        }
    }
    Caption {
        Layout.preferredWidth: Theme.px(52)
        horizontalAlignment: Text.AlignRight
        text: root.playback.hasShot ? qsTr("%1 s").arg(Math.max(root.playback.time, 0).toFixed(2)) : ""
        color: Theme.quiet
        font.pixelSize: Theme.small
    }
    Push {
        objectName: "inspect"
        Layout.leftMargin: Theme.gap
        glyph: "inspect"
        text: qsTr("Inspect")
        tip: qsTr("Paths, events, forces and other physics (I)")
        isFlat: true
        onClicked: root.inspector.open()
    }
}
