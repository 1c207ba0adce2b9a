import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

Sheet {
    id: root

    required property Lobby lobby
    required property Preferences preferences

    property int game: 0
    property int table: 0
    property int opponent: root.lobby.lastOpponent
    property int race: root.lobby.usualRaceOf(0)

    function start(): void {
        root.lobby.startMatch(root.game, root.table, first.text, second.text, root.opponent, root.race);
        root.close();
    }

    title: qsTr("New game")
    preferredWidth: 520
    onOpened: startButton.forceActiveFocus()

    buttons: [
        PushButton {
            objectName: "practise"
            text: qsTr("Practise alone")
            tip: qsTr("This table and rack, with no rules")
            onClicked: {
                root.lobby.practise(root.game, root.table);
                root.close();
            }
        },
        PushButton {
            id: startButton

            objectName: "startMatch"
            text: qsTr("Start match")
            isPrimary: true
            onClicked: root.start()
        }
    ]

    Segments {
        objectName: "game"
        labels: root.lobby.games
        current: root.game
        onChosen: index => {
            root.game = index;
            root.table = 0;
            root.race = root.lobby.usualRaceOf(index);
        }
    }
    Paragraph {
        text: root.lobby.summaryOf(root.game)
    }
    Heading {
        text: qsTr("Table")
    }
    Segments {
        objectName: "table"
        labels: root.lobby.tablesOf(root.game)
        current: root.table
        onChosen: index => root.table = index
    }
    Heading {
        text: qsTr("Against a friend, or the computer")
    }
    Segments {
        objectName: "opponent"
        labels: root.lobby.opponents
        current: root.opponent
        onChosen: index => root.opponent = index
    }
    RowLayout {
        spacing: Theme.gap

        Field {
            id: first

            objectName: "firstPlayer"
            Layout.fillWidth: true
            text: root.preferences.players[0]
            placeholderText: qsTr("Player 1 (breaks first)")
            maximumLength: 24
            Accessible.name: qsTr("First player's name")
            onAccepted: root.start()
        }
        Field {
            id: second

            objectName: "secondPlayer"
            visible: root.opponent === 0
            Layout.fillWidth: true
            text: root.preferences.players[1]
            placeholderText: qsTr("Player 2")
            maximumLength: 24
            Accessible.name: qsTr("Second player's name")
            onAccepted: root.start()
        }
    }
    Heading {
        text: qsTr("Race to")
    }
    RowLayout {
        spacing: Theme.gap

        PushButton {
            objectName: "fewer"
            iconName: "minus"
            tip: qsTr("Shorter")
            isFlat: false
            autoRepeat: true
            onClicked: root.race = Math.max(root.race - 1, 1)
        }
        Caption {
            Layout.preferredWidth: Theme.px(90)
            horizontalAlignment: Text.AlignHCenter
            text: root.lobby.raceInWords(root.game, root.race)
        }
        PushButton {
            iconName: "plus"
            tip: qsTr("Longer")
            isFlat: false
            autoRepeat: true
            onClicked: root.race = Math.min(root.race + 1, 99)
        }
    }
}
