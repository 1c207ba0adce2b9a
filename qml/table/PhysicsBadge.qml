import QtQuick
import Baize
import Baize.Models

// Says, over the table, that its physics is not the usual. A click opens the settings at the change.
SlimButton {
    id: root

    required property MatchPhysics matchPhysics
    required property Command settings

    objectName: "physicsBadge"
    iconName: "settings"
    text: root.matchPhysics.headline
    tip: qsTr("This is not the usual physics. %1. Click to see it in the settings.").arg(root.matchPhysics.changes)
    onClicked: {
        root.matchPhysics.seekChange();
        root.settings.run(0);
    }
}
