pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

// Cut, throw, tip and speed, above whichever tab is open.
Rectangle {
    id: root

    required property Headline headline
    readonly property var figures: root.headline.figures
    readonly property int tipFigure: 2

    visible: root.figures.length > 0
    implicitHeight: grid.implicitHeight + 2 * Theme.px(6)
    radius: Theme.radius
    color: Theme.card

    GridLayout {
        id: grid

        x: Theme.px(10)
        y: Theme.px(6)
        width: root.width - 2 * Theme.px(10)
        columns: 2
        columnSpacing: Theme.gap
        rowSpacing: Theme.px(3)

        Repeater {
            model: root.figures.length

            ColumnLayout {
                id: figure

                required property int index
                readonly property var cells: root.figures[figure.index] ?? ["", "", ""]

                Layout.preferredWidth: 1
                spacing: 0
                Accessible.role: Accessible.StaticText
                Accessible.name: figure.cells.join(", ")

                Caption {
                    Layout.fillWidth: true
                    text: figure.cells[0]
                    color: Theme.quiet
                    font.pixelSize: Theme.small
                }
                RowLayout {
                    spacing: Theme.px(6)

                    Rectangle {
                        id: ball

                        visible: figure.index === root.tipFigure
                        implicitWidth: Theme.px(18)
                        implicitHeight: Theme.px(18)
                        radius: ball.width / 2
                        color: Theme.text

                        Rectangle {
                            id: chalk

                            x: (ball.width * (1 + root.headline.tip.x) - chalk.width) / 2
                            y: (ball.height * (1 - root.headline.tip.y) - chalk.height) / 2
                            width: Theme.px(6)
                            height: chalk.width
                            radius: chalk.width / 2
                            color: "#2f68b0"
                        }
                    }
                    Caption {
                        objectName: "figure/" + figure.index
                        text: figure.cells[1]
                        font.pixelSize: Theme.px(15)
                        font.weight: Font.DemiBold
                    }
                    Caption {
                        Layout.fillWidth: true
                        text: figure.cells[2]
                        color: Theme.quiet
                        font.pixelSize: Theme.small
                    }
                }
            }
        }
    }
}
