import QtQuick
import Baize.Models

// Draws the table as smoothly as the quality allows, and hands its pictures to a clip that is being filmed.
Item {
    id: root

    required property CameraRig rig
    required property Scenery scenery
    required property Stage stage
    required property Guide guide
    required property Traces traces
    required property ReviewModels coaching
    required property Filmer filmer
    required property int quality

    // Past this height in pixels an edge's steps are too small to see, and drawing at twice the size too dear.
    readonly property int tallestDoubled: 1440
    readonly property bool isStill: root.stage.isStill && !root.filmer.isFilming
    readonly property int magnification: root.quality > 1 && root.isStill && root.height * Screen.devicePixelRatio <= root.tallestDoubled ? 2 : 1

    Item {
        id: frame

        anchors.centerIn: parent
        anchors.alignWhenCentered: false
        width: root.filmer.isFilming ? root.filmer.frameSize.width : root.width
        height: root.filmer.isFilming ? root.filmer.frameSize.height : root.height
        scale: Math.min(root.width / frame.width, root.height / frame.height)
        onWidthChanged: root.rig.resize(frame.width, frame.height)
        onHeightChanged: root.rig.resize(frame.width, frame.height)
        Component.onCompleted: root.filmer.setFrame(frame)

        TableView3D {
            width: frame.width * root.magnification
            height: frame.height * root.magnification
            scale: 1 / root.magnification
            transformOrigin: Item.TopLeft
            rig: root.rig
            scenery: root.scenery
            stage: root.stage
            guide: root.guide
            traces: root.traces
            coaching: root.coaching
            quality: root.quality
            isMultisampled: root.quality > 0 || root.isStill || root.filmer.isFilming
            showsTraces: !root.filmer.isFilming
        }
    }
}
