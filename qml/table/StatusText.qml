import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

// The status line: a remark, or else a warning, a tip or the standing prompt. Beside it, the ball under the pointer.
RowLayout {
    id: root

    required property StatusLine status
    required property Pointer pointer
    required property bool hasPrompts

    readonly property bool hasRemark: root.status.remark !== ""
    readonly property bool hasWarning: !root.hasRemark && root.status.topic === StatusLine.Warning
    readonly property bool hasTip: !root.hasRemark && !root.hasWarning && !reading.running && Tips.text !== ""
    readonly property bool hasNews: root.status.topic === StatusLine.Report || root.status.topic === StatusLine.Question

    // A stroke leaves the pointer on some control or other, whose tip must not hide what came of it.
    onHasNewsChanged: reading.running = root.hasNews

    Timer {
        id: reading

        interval: 6000
    }

    Layout.fillWidth: true
    Layout.leftMargin: root.hasPrompts ? 0 : Theme.px(6)
    spacing: Theme.px(6)

    Icon {
        visible: root.hasWarning
        name: "warning"
        size: Theme.px(16)
        color: Theme.warning
    }
    FittedText {
        objectName: "remark"
        visible: root.hasRemark
        text: root.status.remark
        color: Theme.accent
    }
    FittedText {
        objectName: "tip"
        visible: root.hasTip
        text: Tips.text
        color: Theme.quiet
    }
    FittedText {
        objectName: ({
                [StatusLine.Welcome]: "hint",
                [StatusLine.Warning]: "strokeWarning",
                [StatusLine.Waiting]: "waiting"
            }[root.status.topic] ?? "prompt")
        visible: !root.hasRemark && !root.hasTip
        text: root.hasPrompts ? root.status.prompt : ""
        color: root.hasWarning ? Theme.warning : Theme.text
        font.weight: root.status.topic === StatusLine.Question ? Font.DemiBold : Font.Normal
        Accessible.role: Accessible.StatusBar
        Accessible.name: root.status.prompt
    }
    Caption {
        objectName: "ballName"
        visible: root.pointer.ballName !== ""
        text: root.pointer.ballName
        font.pixelSize: Theme.small
        font.weight: Font.DemiBold
    }
}
