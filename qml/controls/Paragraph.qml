import QtQuick
import QtQuick.Layouts
import Baize

Caption {
    Layout.fillWidth: true
    color: Theme.quiet
    font.pixelSize: Theme.px(13)
    wrapMode: Text.Wrap
    elide: Text.ElideNone
    lineHeight: 1.12
}
