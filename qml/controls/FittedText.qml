import QtQuick
import QtQuick.Layouts
import Baize

// Fills its place in a bar, on more lines and in smaller type as it needs to.
Caption {
    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredWidth: 0
    Layout.preferredHeight: 0
    font.pixelSize: Theme.px(13)
    wrapMode: Text.Wrap
    fontSizeMode: Text.Fit
    minimumPixelSize: Theme.px(10)
    lineHeight: 0.94
}
