import QtQuick
import Baize
import Baize.Models

Scroller {
    id: root

    required property Commands commands
    required property TableState table

    margin: 12

    MenuEntry {
        command: root.commands.named("save/ReplayJson")
        text: qsTr("The replay…")
    }
    MenuEntry {
        command: root.commands.named("save/ShotJson")
        text: qsTr("The shot alone, to run or edit…")
    }
    MenuEntry {
        command: root.commands.named("save/EventsCsv")
        text: qsTr("Its events as CSV…")
    }
    MenuEntry {
        command: root.commands.named("save/PathsCsv")
        text: qsTr("Its paths as CSV…")
    }
    MenuEntry {
        command: root.commands.named("save/ShotPage")
        text: qsTr("A web page that plays it…")
    }
    MenuEntry {
        command: root.commands.named("save/MatchPage")
        visible: root.table.canReview
        text: qsTr("A web page of the whole match…")
    }
    MenuEntry {
        command: root.commands.named("save/DrillPage")
        visible: root.table.isDrill
        text: qsTr("The drill, as a sheet to print…")
    }
    MenuEntry {
        command: root.commands.named("save/Diagram")
        text: qsTr("A diagram, as SVG…")
    }
    MenuEntry {
        command: root.commands.named("save/Picture")
        text: qsTr("A picture of this moment…")
    }
    MenuEntry {
        command: root.commands.named("save/Video")
        text: qsTr("A clip, as MP4…")
    }
    MenuEntry {
        command: root.commands.named("save/Animation")
        text: qsTr("A small clip, as GIF…")
    }
    MenuEntry {
        command: root.commands.named("copy")
        text: qsTr("Copy the shot as text")
    }
    MenuEntry {
        command: root.commands.named("practiseMoment")
        text: qsTr("Practise with the balls as they are now")
    }
}
