pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Baize

Sheet {
    id: root

    component Line: RowLayout {
        id: line

        required property string action
        required property string mouse
        required property string keys

        spacing: Theme.pad

        Caption {
            Layout.preferredWidth: Theme.px(110)
            Layout.alignment: Qt.AlignTop
            text: line.action
            font.pixelSize: Theme.px(13)
            font.weight: Font.DemiBold
        }
        Paragraph {
            Layout.preferredWidth: Theme.px(380)
            Layout.alignment: Qt.AlignTop
            text: line.mouse
        }
        Paragraph {
            Layout.preferredWidth: Theme.px(300)
            Layout.alignment: Qt.AlignTop
            text: line.keys
            color: Theme.text
        }
    }

    title: qsTr("How to play")
    preferredWidth: 880

    Line {
        opacity: 0.6
        action: ""
        mouse: qsTr("MOUSE")
        keys: qsTr("KEYBOARD")
    }
    Line {
        action: qsTr("Aim")
        mouse: qsTr("Click a ball or the cloth; drag to turn")
        keys: qsTr("← →; N for the next ball on")
    }
    Line {
        action: qsTr("Aim finely")
        mouse: qsTr("Roll the thumbwheel, or type an angle")
        keys: qsTr("Shift, or Ctrl+Shift, with ← →")
    }
    Line {
        action: qsTr("Shoot")
        mouse: qsTr("Pull the cue or the power bar back, and let go")
        keys: qsTr("↑ ↓ for power, then Space")
    }
    Line {
        action: qsTr("Cancel")
        mouse: qsTr("Push back to nothing, or right-click")
        keys: qsTr("Esc")
    }
    Line {
        action: qsTr("Spin")
        mouse: qsTr("Drag the dot on the cue ball, as far as the miscue ring")
        keys: qsTr("W A S D; X centres")
    }
    Line {
        action: qsTr("Raise the cue")
        mouse: qsTr("The slider. It rises by itself to clear balls and rails")
        keys: qsTr("E up, Q down")
    }
    Line {
        action: qsTr("Camera")
        mouse: qsTr("Right-drag to orbit; the wheel zooms")
        keys: qsTr("V whole table, T overhead, C behind the cue")
    }
    Line {
        action: qsTr("Aiming guide")
        mouse: qsTr("The button below the table; Hint lines a shot up for you")
        keys: qsTr("H guide, U hint")
    }
    Line {
        action: qsTr("Ball in hand")
        mouse: qsTr("Drag the cue ball within the shaded area")
        keys: qsTr("Arrows; Enter puts it down or picks it up")
    }
    Line {
        action: qsTr("Call a shot")
        mouse: qsTr("Taken from your aim; click another pocket to change it")
        keys: qsTr("P pocket, B ball, O safety or push-out")
    }
    Line {
        action: qsTr("Choose")
        mouse: qsTr("The buttons that appear below the table")
        keys: qsTr("1, 2, 3; Enter takes the first")
    }
    Line {
        action: qsTr("Replay")
        mouse: qsTr("Drag the bar below the table to scrub")
        keys: qsTr("R replay, K pause, F skip")
    }
    Line {
        action: qsTr("Inspect")
        mouse: qsTr("The button below the table; then click any ball")
        keys: qsTr("I opens it; ← → step, Space plays")
    }
    Line {
        action: qsTr("Files")
        mouse: qsTr("The menu, or drop a file on the window")
        keys: qsTr("Ctrl+O open; Ctrl+C, Ctrl+V a shot as text")
    }
    Line {
        action: qsTr("Undo, redo")
        mouse: qsTr("The arrows at the bottom left, at any time")
        keys: qsTr("Ctrl+Z, Ctrl+Y")
    }
    Line {
        action: qsTr("Practice")
        mouse: qsTr("The buttons above the table")
        keys: qsTr("Y retry, Ctrl+R re-rack, G shots, L edit")
    }
    Line {
        action: qsTr("Edit")
        mouse: qsTr("Drag any ball; click the cloth to add one")
        keys: qsTr("N select, arrows move, A add, Delete")
    }
    Line {
        action: qsTr("Pages")
        mouse: qsTr("The menu at the top left")
        keys: qsTr("M menu, Ctrl+N new game, Ctrl+comma settings")
    }
}
