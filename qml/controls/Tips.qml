pragma Singleton
import QtQuick

// The one Tip that is being shown.
QtObject {
    property Item owner: null
    property string text: ""
}
