import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

RowLayout {
    id: root

    required property Commands commands
    required property TableState table

    spacing: Theme.px(2)

    SlimButton {
        command: root.commands.named("newGame")
        text: qsTr("New game")
    }
    SlimButton {
        command: root.commands.named("drills")
        text: qsTr("Drills")
    }
    SlimButton {
        command: root.commands.named("rack")
        visible: root.table.canRearrange
        text: Theme.isNarrow ? "" : qsTr("Re-rack")
        isFlat: true
    }
    SlimButton {
        command: root.commands.named("retry")
        visible: root.table.canRearrange
        text: Theme.isNarrow ? "" : qsTr("Retry")
        isFlat: true
        enabled: root.table.canRetry
    }
    SlimButton {
        command: root.commands.named("edit")
        visible: root.table.canRearrange
        text: Theme.isNarrow ? "" : qsTr("Edit")
        isFlat: true
        isOn: root.table.phase === TableState.Editing
    }
    SlimButton {
        command: root.commands.named("gallery")
        visible: root.table.canRearrange
        text: Theme.isNarrow ? "" : qsTr("Shots")
        isFlat: true
    }
}
