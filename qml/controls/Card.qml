import QtQuick
import Baize

Rectangle {
    color: Theme.card
    radius: Theme.radius
    border.color: Theme.hover
}
