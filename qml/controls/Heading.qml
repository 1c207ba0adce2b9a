import QtQuick
import QtQuick.Layouts
import Baize

Caption {
    Layout.topMargin: Theme.gap
    color: Theme.accent
    font.pixelSize: Theme.px(11)
    font.weight: Font.DemiBold
    font.capitalization: Font.AllUppercase
    font.letterSpacing: 1
}
