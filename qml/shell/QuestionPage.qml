import QtQuick
import Baize
import Baize.Models

// Asks before something is done that cannot be taken back.
Sheet {
    id: root

    required property Question question

    title: root.question.title
    preferredWidth: 500
    onOpened: safe.forceActiveFocus()

    buttons: [
        PushButton {
            objectName: "finalAnswer"
            text: root.question.finalLabel
            onClicked: {
                root.close();
                root.question.answer(true);
            }
        },
        PushButton {
            id: safe

            objectName: "safeAnswer"
            text: root.question.safeLabel
            isPrimary: true
            onClicked: {
                root.close();
                root.question.answer(false);
            }
        }
    ]

    Paragraph {
        objectName: "question"
        text: root.question.text
        color: Theme.text
    }
}
