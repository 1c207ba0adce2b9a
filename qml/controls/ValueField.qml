import QtQuick
import Baize

// Shows `value`, and offers whatever is typed over it. A refused entry gives way to the value again.
Field {
    id: root

    required property string value

    signal entered(string entry)

    function revert(): void {
        root.text = Qt.binding(() => root.value);
    }

    text: root.value
    horizontalAlignment: Text.AlignRight

    onEditingFinished: {
        if (root.text !== root.value)
            root.entered(root.text);
        root.revert();
    }
}
