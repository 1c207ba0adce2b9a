import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

RowLayout {
    id: root

    required property Commands commands
    required property TableState table

    spacing: Theme.px(4)

    PushButton {
        command: root.commands.named("newGame")
        text: qsTr("New game")
    }
    PushButton {
        command: root.commands.named("rack")
        text: qsTr("Re-rack")
        isFlat: true
    }
    PushButton {
        command: root.commands.named("retry")
        text: qsTr("Retry")
        isFlat: true
        enabled: root.table.canRetry
    }
    PushButton {
        command: root.commands.named("edit")
        text: qsTr("Edit")
        isFlat: true
        isOn: root.table.phase === TableState.Editing
    }
    PushButton {
        command: root.commands.named("gallery")
        text: qsTr("Shots")
        isFlat: true
    }
}
