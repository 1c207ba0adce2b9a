import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

RowLayout {
    id: root

    required property Setting modelData

    spacing: Theme.gap

    Caption {
        Layout.preferredWidth: Theme.px(168)
        text: root.modelData.title
        font.pixelSize: Theme.px(13)

        HoverHandler {
            id: hover
        }
        Tip {
            text: !root.modelData.isNumeric ? root.modelData.summary : qsTr("%1 From %2 to %3.").arg(root.modelData.summary).arg(root.modelData.from).arg(root.modelData.to).trim()
            visible: hover.hovered
        }
    }
    Segments {
        objectName: "flag/" + root.modelData.key
        visible: root.modelData.isFlag
        labels: [qsTr("No"), qsTr("Yes")]
        current: root.modelData.value
        onChosen: index => root.modelData.slide(index)
    }
    Picker {
        objectName: "choice/" + root.modelData.key
        Layout.fillWidth: true
        Layout.preferredHeight: Theme.px(28)
        visible: root.modelData.choices.length > 0
        model: root.modelData.choices
        current: root.modelData.choices.length > 0 ? root.modelData.value : -1
        Accessible.name: root.modelData.title
        onChosen: index => root.modelData.slide(index)
    }
    ThinSlider {
        id: track

        objectName: "slider/" + root.modelData.key
        Layout.fillWidth: true
        visible: root.modelData.isNumeric
        from: root.modelData.from
        to: root.modelData.to
        stepSize: root.modelData.step
        value: root.modelData.value
        Accessible.name: root.modelData.title
        onMoved: root.modelData.slide(track.value)
    }
    ValueField {
        objectName: "value/" + root.modelData.key
        Layout.preferredWidth: Theme.px(88)
        Layout.preferredHeight: Theme.px(28)
        visible: root.modelData.isNumeric
        value: root.modelData.text
        font.pixelSize: Theme.px(13)
        Accessible.name: root.modelData.title
        onEntered: entry => root.modelData.type(entry)
    }
    Caption {
        Layout.preferredWidth: Theme.px(40)
        text: root.modelData.unit
        color: Theme.quiet
        font.pixelSize: Theme.small
    }
    WordButton {
        objectName: "reset/" + root.modelData.key
        Layout.preferredHeight: Theme.px(28)
        text: qsTr("Reset")
        Accessible.name: qsTr("Reset %1").arg(root.modelData.title)
        enabled: !root.modelData.isUsual
        onClicked: root.modelData.reset()
    }
}
