import QtQuick
import QtQuick.Controls.Basic
import Baize

Slider {
    id: root

    property int knob: Theme.px(16)
    readonly property int thickness: Theme.px(4)
    // A screen reader asks for these by name.
    readonly property real minimumValue: root.from
    readonly property real maximumValue: root.to

    implicitWidth: root.horizontal ? Theme.px(120) : Theme.px(28)
    implicitHeight: root.horizontal ? Theme.px(28) : Theme.px(120)
    padding: Theme.px(2)
    focusPolicy: Qt.TabFocus
    opacity: root.enabled ? 1 : 0.5
    // Qt's own actions move the handle, and tell nobody.
    Accessible.onIncreaseAction: {
        if (root.enabled) {
            root.increase();
            root.moved();
        }
    }
    Accessible.onDecreaseAction: {
        if (root.enabled) {
            root.decrease();
            root.moved();
        }
    }

    background: Rectangle {
        x: root.horizontal ? root.leftPadding : (root.width - root.thickness) / 2
        y: root.horizontal ? (root.height - root.thickness) / 2 : root.topPadding
        width: root.horizontal ? root.availableWidth : root.thickness
        height: root.horizontal ? root.thickness : root.availableHeight
        radius: root.thickness / 2
        color: Theme.hover

        Rectangle {
            y: root.horizontal ? 0 : root.visualPosition * root.availableHeight
            width: root.horizontal ? root.position * root.availableWidth : root.thickness
            height: root.horizontal ? root.thickness : root.position * root.availableHeight
            radius: root.thickness / 2
            color: Theme.accent
        }
    }

    handle: Rectangle {
        x: root.leftPadding + (root.horizontal ? root.visualPosition : 0.5) * (root.availableWidth - root.knob)
        y: root.topPadding + (root.horizontal ? 0.5 : root.visualPosition) * (root.availableHeight - root.knob)
        width: root.knob
        height: root.knob
        radius: root.knob / 2
        color: root.pressed ? Theme.accentHover : Theme.text
        border.width: root.visualFocus ? 3 : 0
        border.color: Theme.accent
    }
}
