import QtQuick
import QtQuick.Controls.impl
import Baize

ColorImage {
    id: root

    required property string name
    property int size: Theme.px(20)

    source: Theme.icon(root.name)
    sourceSize.width: root.size
    sourceSize.height: root.size
    color: Theme.text
}
