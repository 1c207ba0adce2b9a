import QtQuick
import Baize

// All text is plain, so that nobody's name or note is ever taken for markup.
Text {
    textFormat: Text.PlainText
    color: Theme.text
    font.pixelSize: Theme.body
    elide: Text.ElideRight
    verticalAlignment: Text.AlignVCenter
}
