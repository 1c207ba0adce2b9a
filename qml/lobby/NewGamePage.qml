pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Baize
import Baize.Models

Sheet {
    id: root

    required property NewGame newGame
    required property Doorway doorway
    required property Preferences preferences

    function start(): void {
        if (!root.newGame.isOnline) {
            root.newGame.start(first.text, second.text);
            root.close();
        } else if (root.newGame.needsServer) {
            root.useServer();
        } else {
            root.doorway.host(first.text);
        }
    }
    function useServer(): void {
        if (server.text.trim() === "")
            server.forceActiveFocus();
        else
            root.doorway.useServer(first.text, server.text);
    }

    component NumberedRow: OptionRow {
        required property int index

        newGame: root.newGame
        onAccepted: root.start()
    }
    component Half: Stack {
        Layout.preferredWidth: 1
        Layout.alignment: Qt.AlignTop
    }

    title: qsTr("New game")
    preferredWidth: 840
    // Notes come and go with the choices, and the rows must not move from under the pointer.
    height: Math.min(Theme.px(560), root.parent.height - 2 * Theme.pad)
    onAboutToShow: {
        root.newGame.refresh();
        // Not bound, or each choice that is saved would wipe out what has been typed.
        first.text = root.preferences.players[0];
        second.text = root.preferences.players[1];
        server.text = root.preferences.server;
    }
    onOpened: startButton.forceActiveFocus()

    buttons: [
        PushButton {
            objectName: "joinWithLink"
            visible: root.newGame.isOnline
            text: qsTr("Join with a link…")
            onClicked: root.doorway.askForLink()
        },
        PushButton {
            objectName: "useServer"
            visible: root.newGame.isOnline && !root.newGame.needsServer
            text: qsTr("Use the server")
            tip: qsTr("Make the match at the server whose address is above")
            onClicked: root.useServer()
        },
        PushButton {
            objectName: "practise"
            visible: !root.newGame.isOnline
            text: qsTr("Practise alone")
            tip: qsTr("This table and rack, with no rules")
            onClicked: {
                root.newGame.practise();
                root.close();
            }
        },
        PushButton {
            id: startButton

            objectName: "startMatch"
            text: !root.newGame.isOnline ? qsTr("Start match") : root.newGame.needsServer ? qsTr("Use the server") : qsTr("Host on this network")
            isPrimary: true
            onClicked: root.start()
        }
    ]

    Segments {
        id: against

        readonly property var row: root.newGame.rows[against.objectName]

        objectName: "against"
        labels: against.row.options
        current: against.row.current
        isEven: true
        onChosen: index => root.newGame.choose("against", index)
    }
    RowLayout {
        spacing: Theme.px(28)

        Half {
            Heading {
                text: qsTr("The match")
            }
            Repeater {
                model: root.newGame.matchRowIds.length

                NumberedRow {
                    id: matchRow

                    name: root.newGame.matchRowIds[matchRow.index] ?? ""
                }
            }
        }
        Half {
            Heading {
                text: qsTr("House rules")
            }
            // The rows are counted and not listed, so that a choice does not make them anew and take the focus away.
            Repeater {
                model: root.newGame.houseRowIds.length

                NumberedRow {
                    id: houseRow

                    name: root.newGame.houseRowIds[houseRow.index] ?? ""
                }
            }
        }
    }
    RowLayout {
        Layout.topMargin: Theme.gap
        spacing: Theme.px(28)

        Field {
            id: first

            objectName: "firstPlayer"
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            placeholderText: root.newGame.isAgainstFriend ? qsTr("Player 1's name") : qsTr("Your name")
            maximumLength: 24
            Accessible.name: qsTr("First player's name")
            onAccepted: root.start()
        }
        Field {
            id: second

            objectName: "secondPlayer"
            visible: root.newGame.isAgainstFriend
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            placeholderText: qsTr("Player 2's name")
            maximumLength: 24
            Accessible.name: qsTr("Second player's name")
            onAccepted: root.start()
        }
        Field {
            id: server

            objectName: "server"
            visible: root.newGame.isOnline
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            placeholderText: root.newGame.needsServer ? qsTr("The server's address") : qsTr("A server's address, to play across the internet")
            Accessible.name: qsTr("The server's address")
            onAccepted: root.useServer()
        }
        Paragraph {
            objectName: "standing"
            visible: !root.newGame.isAgainstFriend && !root.newGame.isOnline
            Layout.preferredWidth: 1
            text: root.newGame.standing
            font.pixelSize: Theme.small
        }
    }
    Paragraph {
        visible: root.newGame.isOnline
        text: qsTr("You get a link to send to your friend. Hosting needs nothing more if you are both on one network. Across the internet, one of you or your club must run baize-server, since Baize has no public server.")
        font.pixelSize: Theme.small
    }
}
