pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

// Generated from the plugins' metadata, so a new plugin appears here with no edit.
Stack {
    id: root

    required property PhysicsSettings physics
    // The key of what the player came to see: a condition, a role, "constants", "dimensions" or "preset".
    required property string sought
    // The key of the role whose parameters are unfolded, or "constants".
    property string unfolded: ""

    function toggle(key: string): void {
        root.unfolded = root.unfolded === key ? "" : key;
    }

    spacing: Theme.gap
    Component.onCompleted: root.unfolded = root.sought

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
    GridLayout {
        columns: 2
        columnSpacing: Theme.pad
        rowSpacing: Theme.px(5)

        Repeater {
            model: root.physics.conditions

            GradeRow {
                id: condition

                // Two conditions of three grades share a line.
                Layout.columnSpan: condition.modelData.grades.length > 3 ? 2 : 1
                Layout.preferredWidth: 1
                isSought: root.sought === "condition/" + condition.modelData.key
            }
        }
    }
    // Not a row layout, which in Qt 6.4 can keep the height that its text had at an earlier width.
    Item {
        Layout.fillWidth: true
        Layout.topMargin: Theme.px(4)
        implicitHeight: Math.max(heading.implicitHeight, summary.implicitHeight)

        Heading {
            id: heading

            anchors.verticalCenter: parent.verticalCenter
            text: qsTr("Physics")
        }
        Paragraph {
            id: summary

            anchors.left: heading.right
            anchors.leftMargin: Theme.gap
            anchors.right: parent.right
            horizontalAlignment: Text.AlignRight
            text: root.physics.isChanged ? qsTr("%1, with your changes. Click a preset to drop them.").arg(root.physics.presetTitle) : root.physics.presetSummary
            font.pixelSize: Theme.small
        }
    }
    Segments {
        objectName: "preset"
        rowHeight: Theme.px(26)
        labels: root.physics.presets
        current: root.physics.isChanged ? -1 : root.physics.preset
        onChosen: index => root.physics.choosePreset(index)
    }
    Paragraph {
        objectName: "physicsWarning"
        visible: root.physics.warning !== ""
        text: root.physics.warning
        color: Theme.warning
    }
    GridLayout {
        columns: 3
        columnSpacing: Theme.px(10)
        rowSpacing: Theme.px(6)

        Repeater {
            model: root.physics.rows

            ModelPicker {
                id: picker

                Layout.preferredWidth: 1
                isOpen: root.unfolded === picker.modelData.key
                onToggled: root.toggle(picker.modelData.key)
            }
        }
        ColumnLayout {
            Layout.preferredWidth: 1
            spacing: Theme.px(1)

            Caption {
                text: qsTr("Dimensions")
                color: root.sought === "dimensions" ? Theme.accent : Theme.quiet
                font.pixelSize: Theme.small
            }
            Segments {
                objectName: "dimensions"
                rowHeight: Theme.px(26)
                labels: [qsTr("2D"), qsTr("3D")]
                current: root.physics.dimensions - 2
                onChosen: index => root.physics.chooseDimensions(index + 2)
            }
        }
        ColumnLayout {
            Layout.preferredWidth: 1
            spacing: Theme.px(1)

            Caption {
                Layout.fillWidth: true
                text: root.physics.areConstantsTuned ? qsTr("Friction, bounce and mass •") : qsTr("Friction, bounce and mass")
                color: root.physics.areConstantsTuned ? Theme.accent : Theme.quiet
                font.pixelSize: Theme.small
            }
            PushButton {
                objectName: "details/constants"
                Layout.fillWidth: true
                Layout.preferredHeight: Theme.px(26)
                iconName: "settings"
                text: qsTr("Constants")
                isOn: root.unfolded === "constants"
                onClicked: root.toggle("constants")
            }
        }
    }
    Repeater {
        model: root.physics.rows

        ModelSection {
            id: section

            Layout.topMargin: Theme.gap
            isOpen: root.unfolded === section.modelData.key
            onFolded: root.unfolded = ""
        }
    }
    Unfolded {
        Layout.topMargin: Theme.gap
        isOpen: root.unfolded === "constants"
        title: qsTr("Cloth, cushions, balls and cue")
        onFolded: root.unfolded = ""

        Repeater {
            model: root.physics.constants

            SettingRow {}
        }
    }
    Heading {
        text: qsTr("Plugins")
        Layout.topMargin: Theme.pad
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
