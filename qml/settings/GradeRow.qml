pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

// One of the table's conditions. Its grades line up with those of the others.
Stack {
    id: root

    required property ConditionRow modelData
    // The player came to the page to see this one.
    required property bool isSought

    spacing: Theme.px(2)

    RowLayout {
        spacing: Theme.gap

        Caption {
            text: root.modelData.title
            color: root.isSought ? Theme.accent : Theme.text
            font.pixelSize: Theme.px(13)
            font.weight: Font.DemiBold
        }
        Caption {
            objectName: "reading/" + root.modelData.key
            Layout.fillWidth: true
            horizontalAlignment: Text.AlignRight
            text: root.modelData.reading
            color: root.modelData.applies ? Theme.quiet : Theme.text
            font.pixelSize: Theme.small
        }
    }
    RowLayout {
        enabled: root.modelData.applies
        spacing: Theme.px(4)

        Repeater {
            model: root.modelData.grades

            PushButton {
                id: grade

                required property string modelData
                required property int index

                objectName: "condition/" + root.modelData.key + "/" + grade.index
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                Layout.preferredHeight: Theme.px(26)
                horizontalPadding: Theme.px(2)
                text: grade.modelData
                isOn: grade.index === root.modelData.grade
                Accessible.name: qsTr("%1: %2").arg(root.modelData.title).arg(grade.modelData)
                Accessible.description: root.modelData.reading
                onClicked: root.modelData.choose(grade.index)
            }
        }
    }
}
