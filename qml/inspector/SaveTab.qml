import QtQuick
import Baize
import Baize.Models

Scroller {
    id: root

    required property Inspector inspector
    required property Exporter exporter
    required property Pages pages

    margin: 12

    Entry {
        objectName: "save/ReplayJson"
        glyph: "save"
        text: qsTr("The replay…")
        onClicked: root.pages.askToSave(Exporter.ReplayJson)
    }
    Entry {
        objectName: "save/ShotJson"
        glyph: "save"
        text: qsTr("The shot alone, to run or edit…")
        onClicked: root.pages.askToSave(Exporter.ShotJson)
    }
    Entry {
        objectName: "save/EventsCsv"
        glyph: "save"
        text: qsTr("Its events as CSV…")
        onClicked: root.pages.askToSave(Exporter.EventsCsv)
    }
    Entry {
        objectName: "save/PathsCsv"
        glyph: "save"
        text: qsTr("Its paths as CSV…")
        onClicked: root.pages.askToSave(Exporter.PathsCsv)
    }
    Entry {
        objectName: "save/Diagram"
        glyph: "save"
        text: qsTr("A diagram, as SVG…")
        onClicked: root.pages.askToSave(Exporter.Diagram)
    }
    Entry {
        objectName: "save/Picture"
        glyph: "save"
        text: qsTr("A picture of this moment…")
        onClicked: root.pages.askToSave(Exporter.Picture)
    }
    Entry {
        objectName: "copy"
        glyph: "copy"
        text: qsTr("Copy the shot as text")
        onClicked: root.exporter.copy()
    }
    Entry {
        objectName: "practiseMoment"
        glyph: "cue"
        text: qsTr("Practise with the balls as they are now")
        onClicked: root.inspector.playFromHere(false)
    }
}
