import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

// One role's model, and a button that unfolds its parameters.
ColumnLayout {
    id: root

    required property ModelRow modelData
    required property bool isOpen
    readonly property bool isChanged: root.modelData.isTuned || root.modelData.isSwapped

    signal toggled

    spacing: Theme.px(1)

    Caption {
        Layout.fillWidth: true
        text: root.isChanged ? qsTr("%1 •").arg(root.modelData.title) : root.modelData.title
        color: root.modelData.warning !== "" ? Theme.warning : root.isChanged ? Theme.accent : Theme.quiet
        font.pixelSize: Theme.small
    }
    RowLayout {
        spacing: Theme.px(2)

        Picker {
            id: picker

            objectName: "model/" + root.modelData.key
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.px(26)
            leftPadding: Theme.gap
            rightPadding: Theme.px(26)
            model: root.modelData.choices
            descriptions: root.modelData.descriptions
            current: root.modelData.index
            displayText: root.modelData.model
            Accessible.name: root.modelData.title
            Accessible.description: root.modelData.summary
            onChosen: index => root.modelData.choose(index)

            // The list names each model in full.
            Binding {
                target: picker.popup
                property: "width"
                value: Math.max(picker.width, Theme.px(440))
            }
        }
        PushButton {
            objectName: "details/" + root.modelData.key
            Layout.preferredWidth: Theme.px(26)
            Layout.preferredHeight: Theme.px(26)
            iconName: root.modelData.warning !== "" ? "warning" : "settings"
            tip: qsTr("About “%1”, and its parameters").arg(root.modelData.model)
            isOn: root.isOpen
            onClicked: root.toggled()
        }
    }
}
