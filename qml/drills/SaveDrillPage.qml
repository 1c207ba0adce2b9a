import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

Sheet {
    id: root

    required property DrillMaker maker
    required property string firstName
    property int technique: 0

    function save(): void {
        if (root.maker.canSave) {
            root.maker.save(name.text, note.text, root.technique);
            root.close();
        }
    }

    title: qsTr("Save as a drill")
    preferredWidth: 460
    onAboutToShow: root.maker.prepare()
    onOpened: name.forceActiveFocus()

    buttons: PushButton {
        objectName: "save"
        enabled: root.maker.canSave
        text: qsTr("Save")
        isPrimary: true
        onClicked: root.save()
    }

    Field {
        id: name

        Layout.fillWidth: true
        text: root.firstName
        placeholderText: qsTr("A name for it")
        maximumLength: 60
        Accessible.name: qsTr("Drill name")
        onAccepted: root.save()
    }
    Field {
        id: note

        objectName: "teaches"
        Layout.fillWidth: true
        placeholderText: qsTr("What it teaches")
        maximumLength: 200
        Accessible.name: qsTr("What it teaches")
        onAccepted: root.save()
    }
    Picker {
        objectName: "technique"
        Layout.fillWidth: true
        model: root.maker.techniques
        current: root.technique
        Accessible.name: qsTr("Technique")
        onChosen: index => root.technique = index
    }
    Segments {
        objectName: "hasZone"
        labels: [qsTr("Just the shot"), qsTr("Position too")]
        current: root.maker.hasZone ? 1 : 0
        onChosen: index => root.maker.hasZone = index === 1
    }
    Paragraph {
        text: qsTr("The goal is whatever the stroke that is lined up does, and Show me plays that stroke.")
    }
    Paragraph {
        objectName: "drillGoal"
        text: root.maker.goal
        color: root.maker.canSave ? Theme.text : Theme.warning
    }
}
