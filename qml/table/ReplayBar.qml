pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

RowLayout {
    id: root

    required property Commands commands
    required property Playback playback
    required property Preferences preferences
    // Only the ways into a replay, to leave room for other buttons.
    required property bool isBrief

    spacing: 0

    SlimButton {
        command: root.commands.named("replay")
        enabled: root.playback.hasShot
    }
    SlimButton {
        command: root.commands.named("pause")
        visible: !root.isBrief
        enabled: root.playback.hasShot
        iconName: root.playback.isPlaying ? "pause" : "play"
    }
    SlimButton {
        command: root.commands.named("skip")
        visible: !root.isBrief
        enabled: root.playback.isShowing
    }
    ValueSlider {
        id: scrubber

        objectName: "scrubber"
        Layout.preferredWidth: Theme.px(Theme.isNarrow ? 90 : 170)
        Layout.preferredHeight: Theme.slimHeight
        Layout.leftMargin: Theme.px(4)
        Layout.rightMargin: Theme.px(4)
        visible: !root.isBrief
        enabled: root.playback.hasShot
        knob: Theme.px(12)
        to: root.playback.duration
        current: root.playback.time
        hoverEnabled: true
        Accessible.name: qsTr("Replay position")
        onWanted: time => root.playback.seek(time)

        Repeater {
            model: root.playback.marks

            Rectangle {
                id: pot

                required property real modelData

                x: scrubber.leftPadding + (scrubber.knob - pot.width) / 2 + pot.modelData / root.playback.duration * (scrubber.availableWidth - scrubber.knob)
                y: Theme.px(2)
                width: Theme.px(4)
                height: pot.width
                radius: pot.width / 2
                color: Theme.quiet
            }
        }
        Tip {
            text: qsTr("The last shot, at %1 of %2 s. Each dot is a pot.").arg(scrubber.value.toFixed(2)).arg(scrubber.to.toFixed(2))
            visible: scrubber.hovered || scrubber.pressed || scrubber.visualFocus
        }
    }
    SlimButton {
        command: root.commands.named("director")
        visible: !root.isBrief
        isOn: root.preferences.hasDirector
    }
    SlimButton {
        command: root.commands.named("inspect")
        enabled: root.playback.hasShot
    }
}
