import QtQuick
import QtQuick.Controls.impl
import Baize

ColorImage {
    id: root

    required property string name

    source: Theme.icon(root.name)
    sourceSize: Qt.size(Theme.px(20), Theme.px(20))
    color: Theme.text
}
