import Baize

// A button for the bars round the table.
PushButton {
    id: root

    implicitWidth: Math.max(Theme.px(28), root.implicitContentWidth + 2 * root.horizontalPadding)
    implicitHeight: Theme.slimHeight
    horizontalPadding: root.text === "" ? 0 : Theme.gap
    textSize: Theme.small
    iconSize: Theme.px(18)
}
