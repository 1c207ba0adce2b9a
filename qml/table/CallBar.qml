import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

// The called ball and pocket, and what may be declared.
RowLayout {
    id: root

    required property Commands commands
    required property Calls calls

    Layout.fillWidth: false
    spacing: Theme.px(4)

    SlimButton {
        command: root.commands.named("calledBall")
        visible: root.calls.ball !== ""
        text: qsTr("Call: %1").arg(root.calls.ball)
        dimmed: Theme.quiet
    }
    SlimButton {
        command: root.commands.named("calledPocket")
        visible: root.calls.pocket >= 0
        text: qsTr("Pocket: %1").arg(root.calls.pocketName)
        dimmed: Theme.quiet
    }
    SlimButton {
        command: root.commands.named("declare")
        visible: root.calls.declaration !== "" && (root.enabled || root.calls.isDeclared)
        iconName: root.calls.isDeclared ? "check" : ""
        text: root.calls.declaration
        isOn: root.calls.isDeclared
        dimmed: Theme.quiet
    }
}
