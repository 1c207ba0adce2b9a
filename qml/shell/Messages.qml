pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

// Problems stay until they are dismissed; remarks go by themselves.
ColumnLayout {
    id: root

    required property Notices notices
    required property real widest

    spacing: Theme.gap

    Connections {
        function onRemarked(remark: string): void {
            remarkText.text = remark;
            fade.interval = 2500 + 40 * remark.length;
            fade.restart();
        }

        target: root.notices
    }
    Timer {
        id: fade
    }
    Repeater {
        model: root.notices.problems

        FloatingBar {
            id: problem

            required property string modelData

            objectName: "problem"
            Layout.alignment: Qt.AlignHCenter
            border.color: Theme.warning

            Icon {
                name: "warning"
                color: Theme.warning
            }
            Paragraph {
                Layout.maximumWidth: root.widest
                text: problem.modelData
                color: Theme.text
            }
            PushButton {
                objectName: "dismiss"
                iconName: "close"
                tip: qsTr("Dismiss")
                onClicked: root.notices.dismiss(problem.modelData)
            }
        }
    }
    FloatingBar {
        objectName: "remark"
        Layout.alignment: Qt.AlignHCenter
        visible: fade.running && remarkText.text !== ""
        border.color: Theme.accent

        Paragraph {
            id: remarkText

            Layout.maximumWidth: root.widest
            color: Theme.text
            Accessible.role: Accessible.AlertMessage
        }
    }
}
