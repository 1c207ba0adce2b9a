pragma ComponentBehavior: Bound
import QtQuick
import Baize
import Baize.Models

Sheet {
    id: root

    required property DrillList drills

    title: qsTr("Drills and lessons")
    preferredWidth: 878
    onAboutToShow: root.drills.refresh()

    Repeater {
        model: root.drills.groups

        Stack {
            id: group

            required property var modelData
            required property int index

            Heading {
                text: group.modelData.title
            }
            ShotList {
                objectName: "drills/" + group.index
                entries: group.modelData.entries
                onPicked: path => {
                    root.drills.start(path);
                    root.close();
                }
            }
        }
    }
}
