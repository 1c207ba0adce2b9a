import QtQuick
import Baize

// What the less obvious choices of DisplaySection mean.
Scroller {
    margin: 14

    Heading {
        text: qsTr("Graphics")
    }
    Paragraph {
        text: qsTr("Low runs on any computer. Medium and high need a graphics card.")
    }
    Heading {
        text: qsTr("Cloth, wood and balls")
    }
    Paragraph {
        text: qsTr("These change only the look. “Usual” is what each kind of table most often has.")
    }
    Heading {
        text: qsTr("Replays")
    }
    Paragraph {
        text: qsTr("The director’s camera cuts to the pocket as a ball goes in.")
    }
    Heading {
        text: qsTr("Stroke")
    }
    Paragraph {
        text: qsTr("For a real stroke, draw the mouse back and push it through. Its speed is the power, and any drift to the side spoils the shot.")
    }
}
