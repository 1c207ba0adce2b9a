pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

// Generated from the plugins' metadata, so a new plugin appears here with no edit.
Stack {
    id: root

    required property PhysicsSettings physics

    spacing: Theme.gap

    RowLayout {
        visible: root.physics.barred !== ""
        spacing: Theme.pad

        Paragraph {
            objectName: "barred"
            text: qsTr("Baize crashed or hung while it was running %1, so that is switched off.").arg(root.physics.barred)
            color: Theme.warning
        }
        PushButton {
            objectName: "forgiveBarred"
            text: qsTr("Give it another try")
            onClicked: root.physics.forgiveBarred()
        }
    }
    Heading {
        text: qsTr("Preset")
    }
    Segments {
        objectName: "preset"
        labels: root.physics.presets
        current: root.physics.preset
        onChosen: index => root.physics.choosePreset(index)
    }
    RowLayout {
        spacing: Theme.pad

        Paragraph {
            Layout.preferredHeight: Theme.px(38)
            text: root.physics.isChanged ? qsTr("With your changes, which apply from the next shot. Click the preset to drop them.") : root.physics.presetSummary
        }
        Segments {
            objectName: "dimensions"
            Layout.fillWidth: false
            labels: [qsTr("2D"), qsTr("3D")]
            current: root.physics.dimensions - 2
            onChosen: index => root.physics.chooseDimensions(index + 2)
        }
    }
    Paragraph {
        objectName: "physicsWarning"
        visible: root.physics.warning !== ""
        text: root.physics.warning
        color: Theme.warning
    }
    Repeater {
        model: root.physics.rows

        ModelSection {}
    }
    Heading {
        text: qsTr("Cloth, cushions, balls and cue")
    }
    Repeater {
        model: root.physics.constants

        SettingRow {}
    }
    Heading {
        text: qsTr("Plugins")
    }
    Paragraph {
        text: qsTr("Put a plugin in %1 and start the game again, and its model is listed above.").arg(root.physics.pluginFolder)
    }
    Repeater {
        model: root.physics.rejected

        Paragraph {
            id: rejection

            required property string modelData

            objectName: "rejected"
            text: qsTr("Not loaded: %1").arg(rejection.modelData)
            color: Theme.warning
        }
    }
}
