import QtQuick
import Baize

// Shows `current`, and asks for another value when the mouse, a key or a screen reader moves it.
ThinSlider {
    id: root

    required property real current

    signal wanted(real value)

    value: root.current
    onValueChanged: {
        if (root.value !== root.current && Math.abs(root.value - Math.max(root.from, Math.min(root.current, root.to))) > 1e-9) {
            if (root.enabled)
                root.wanted(root.value);
            root.value = Qt.binding(() => root.current);
        }
    }
}
