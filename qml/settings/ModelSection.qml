import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

Stack {
    id: root

    required property ModelRow modelData

    spacing: Theme.px(5)

    Rectangle {
        Layout.fillWidth: true
        Layout.bottomMargin: Theme.px(4)
        implicitHeight: 1
        color: Theme.line
    }
    RowLayout {
        spacing: Theme.gap

        Caption {
            Layout.preferredWidth: Theme.px(168)
            text: root.modelData.title
            font.weight: Font.DemiBold
        }
        Picker {
            objectName: "model/" + root.modelData.key
            Layout.fillWidth: true
            model: root.modelData.choices
            current: root.modelData.index
            Accessible.name: root.modelData.title
            onChosen: index => root.modelData.choose(index)
        }
    }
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
