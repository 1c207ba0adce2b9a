pragma ComponentBehavior: Bound
import QtQuick
import Baize
import Baize.Models

Sheet {
    id: root

    required property Commands commands
    required property TableState table
    required property Lobby lobby
    required property FileOpener opener

    component Choice: MenuEntry {
        id: choice

        required property string name

        objectName: "menu/" + choice.name
        command: root.commands.named(choice.name)
        tip: ""
        onClicked: root.close()
    }

    title: qsTr("Baize")
    preferredWidth: 340
    x: Theme.gap
    y: Theme.gap

    Choice {
        name: "newGame"
        focus: true
        text: qsTr("New game or practice…")
    }
    Choice {
        name: "resume"
        visible: root.lobby.resumable !== ""
        text: qsTr("Resume the match")
        tip: root.lobby.resumable
    }
    Choice {
        name: "join"
        text: qsTr("Join with a link…")
    }
    Choice {
        name: "matches"
        text: qsTr("Your matches…")
    }
    Choice {
        name: "scoresheet"
        visible: root.table.canReview
        text: qsTr("Scoresheet and shots…")
    }
    Choice {
        name: "review"
        visible: root.table.canReview
        text: qsTr("Review this match…")
    }
    Choice {
        name: "concede"
        visible: root.table.canConcede
        text: qsTr("Concede this rack or frame")
    }
    Choice {
        name: "resign"
        visible: root.table.canResign
        text: qsTr("Concede the whole match…")
    }
    Choice {
        name: "makeCasual"
        visible: root.table.canMakeCasual
        text: qsTr("Make this match casual…")
    }
    Choice {
        name: "stalemate"
        visible: root.table.canRackAgain
        text: qsTr("Call a stalemate and rack again")
    }
    Choice {
        name: "drills"
        text: qsTr("Drills and lessons…")
    }
    Choice {
        name: "progress"
        text: qsTr("Your progress…")
    }
    Choice {
        name: "gallery"
        text: qsTr("Example shots and layouts…")
    }
    Choice {
        name: "saveLayout"
        text: qsTr("Save this layout…")
    }
    Choice {
        name: "open"
        text: qsTr("Open a file…")
    }
    Choice {
        name: "copy"
        text: qsTr("Copy this shot as text")
    }
    Choice {
        name: "paste"
        text: qsTr("Paste a shot or a link")
    }
    Choice {
        name: "settings"
        text: qsTr("Settings and physics…")
    }
    Choice {
        name: "fullScreen"
        text: qsTr("Full screen")
    }
    Choice {
        name: "help"
        text: qsTr("Help")
    }
    Choice {
        name: "quit"
        text: qsTr("Quit")
    }
    Heading {
        visible: root.opener.recent.length > 0
        text: qsTr("Recent files")
    }
    Repeater {
        model: root.opener.recent

        MenuEntry {
            id: file

            required property var modelData
            required property int index

            objectName: "recent/" + file.index
            text: file.modelData.name
            tip: file.modelData.path
            onClicked: {
                root.close();
                root.opener.openFile(file.modelData.path);
            }
        }
    }
}
