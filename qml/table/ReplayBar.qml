pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

RowLayout {
    id: root

    required property Commands commands
    required property Playback playback

    spacing: Theme.px(2)
    enabled: root.playback.hasShot

    PushButton {
        command: root.commands.named("replay")
    }
    PushButton {
        command: root.commands.named("pause")
        iconName: root.playback.isPlaying ? "pause" : "play"
    }
    PushButton {
        command: root.commands.named("skip")
        enabled: root.playback.isShowing
    }
    ThinSlider {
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
    PushButton {
        command: root.commands.named("inspect")
        Layout.leftMargin: Theme.gap
        text: qsTr("Inspect")
        isFlat: true
    }
}
