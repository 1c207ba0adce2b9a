import QtQuick
import Baize

Rectangle {
    id: root

    required property string text

    implicitWidth: word.implicitWidth + 2 * Theme.gap
    implicitHeight: Theme.px(24)
    radius: Theme.px(12)
    Accessible.role: Accessible.StaticText
    Accessible.name: root.text

    Caption {
        id: word

        anchors.centerIn: parent
        text: root.text
        color: Theme.inkOnAccent
        font.pixelSize: Theme.px(13)
        font.weight: Font.DemiBold
    }
}
