import QtQuick
import QtQuick.Controls.impl
import Baize

ColorImage {
    id: root

    required property string name

    source: Theme.icon(root.name)
    sourceSize.width: Theme.px(20)
    sourceSize.height: Theme.px(20)
    color: Theme.text
}
