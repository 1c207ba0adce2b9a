import QtQuick

// A slider as a screen reader meets it, for a control that draws itself.
Item {
    id: root

    required property real current
    // Qt reads and writes these four by name.
    property real value: root.current
    property real minimumValue: 0
    property real maximumValue: 1
    required property real stepSize

    signal wanted(real value)

    Accessible.role: Accessible.Slider
    Accessible.onIncreaseAction: root.ask(root.current + root.stepSize)
    Accessible.onDecreaseAction: root.ask(root.current - root.stepSize)
    onValueChanged: {
        if (root.value !== root.current) {
            root.ask(root.value);
            root.value = Qt.binding(() => root.current);
        }
    }

    function ask(value: real): void {
        if (root.enabled)
            root.wanted(value);
    }
}
