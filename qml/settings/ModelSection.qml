import QtQuick
import Baize
import Baize.Models

Unfolded {
    id: root

    required property ModelRow modelData

    title: qsTr("%1: %2").arg(root.modelData.title).arg(root.modelData.model)

    Paragraph {
        text: root.modelData.summary
    }
    Paragraph {
        objectName: "warning/" + root.modelData.key
        visible: root.modelData.warning !== ""
        text: root.modelData.warning
        color: Theme.warning
    }
    Paragraph {
        visible: root.modelData.source !== ""
        text: qsTr("Source: %1").arg(root.modelData.source)
        font.pixelSize: Theme.px(11)
        opacity: 0.8
    }
    Repeater {
        model: root.modelData.parameters

        SettingRow {}
    }
}
