import QtQuick
import Baize.Models

TableSurface {
    Accessible.role: Accessible.Canvas
    Accessible.name: qsTr("The table")
}
