import QtQuick
import Baize
import Baize.Models

// Takes the keys that no control inside it wants.
FocusScope {
    id: root

    required property Director director
    required property Aim aim
    required property Calls calls
    required property Playback playback
    required property Editor editor
    required property Lobby lobby
    required property Opponent opponent
    required property Coach coach
    required property Pointer pointer
    required property CameraRig rig
    required property Preferences preferences
    required property Inspector inspector
    required property EventList events
    required property Opener opener
    required property Exporter exporter
    required property Pages pages

    function confirm(): void {
        if (root.director.phase === Director.Choosing)
            root.director.choose(0);
        else if (root.director.phase === Director.Over)
            root.lobby.rackAgain();
        else
            root.director.togglePlacing();
    }

    function spin(side: real, height: real): void {
        root.aim.setSpin(root.aim.side + 0.05 * side, root.aim.height + 0.05 * height);
    }

    // Each of these returns what a key does, or undefined.
    function withControl(key: int, isShifted: bool): var {
        return {
            [Qt.Key_Z]: () => isShifted ? root.director.redo() : root.director.undo(),
            [Qt.Key_Y]: () => root.director.redo(),
            [Qt.Key_N]: () => root.pages.showNewGame(),
            [Qt.Key_R]: () => root.director.isPractice ? root.lobby.rackAgain() : root.pages.showMenu(),
            [Qt.Key_S]: () => root.inspector.isOpen ? root.pages.askToSave(Exporter.ReplayJson) : root.pages.showSaveLayout(),
            [Qt.Key_O]: () => root.pages.askToOpen(),
            [Qt.Key_C]: () => root.exporter.copy(),
            [Qt.Key_V]: () => root.opener.paste(),
            [Qt.Key_Comma]: () => root.pages.showSettings(),
            [Qt.Key_Q]: () => Qt.quit()
        }[key];
    }

    function whileInspecting(key: int, isShifted: bool): var {
        const go = by => isShifted ? root.playback.seek(root.playback.time + 0.01 * by) : root.events.step(by);
        return {
            [Qt.Key_Left]: () => go(-1),
            [Qt.Key_Right]: () => go(1),
            [Qt.Key_Up]: () => root.playback.gear += 1,
            [Qt.Key_Down]: () => root.playback.gear -= 1,
            [Qt.Key_Home]: () => root.playback.seek(0),
            [Qt.Key_End]: () => root.playback.seek(root.playback.duration),
            [Qt.Key_F]: () => root.playback.seek(root.playback.duration),
            [Qt.Key_PageUp]: () => root.inspector.turnShot(-1),
            [Qt.Key_PageDown]: () => root.inspector.turnShot(1),
            [Qt.Key_Space]: () => root.playback.togglePause(false),
            [Qt.Key_J]: () => root.playback.togglePause(true),
            [Qt.Key_L]: () => root.playback.isLooping = !root.playback.isLooping,
            [Qt.Key_N]: () => root.inspector.ball += 1,
            [Qt.Key_Y]: () => root.inspector.playFromHere(true),
            [Qt.Key_I]: () => root.inspector.close()
        }[key];
    }
    function whileEditing(key: int): var {
        return {
            [Qt.Key_N]: () => root.editor.selectNext(),
            [Qt.Key_A]: () => root.editor.add(),
            [Qt.Key_Delete]: () => root.editor.remove(),
            [Qt.Key_Backspace]: () => root.editor.remove(),
            [Qt.Key_Space]: () => root.editor.strikeSelected(),
            [Qt.Key_Return]: () => root.editor.toggle(),
            [Qt.Key_Enter]: () => root.editor.toggle()
        }[key];
    }

    function whileAiming(key: int, step: real): var {
        return {
            [Qt.Key_N]: () => root.aim.nextBall(),
            [Qt.Key_W]: () => root.spin(0, step),
            [Qt.Key_S]: () => root.spin(0, -step),
            [Qt.Key_A]: () => root.spin(-step, 0),
            [Qt.Key_D]: () => root.spin(step, 0),
            [Qt.Key_X]: () => root.aim.setSpin(0, 0),
            [Qt.Key_Q]: () => root.aim.elevation -= 2.5 * step,
            [Qt.Key_E]: () => root.aim.elevation += 2.5 * step,
            [Qt.Key_P]: () => root.calls.nextPocket(),
            [Qt.Key_B]: () => root.calls.nextBall(),
            [Qt.Key_O]: () => root.calls.toggleDeclaration()
        }[key];
    }

    function atAnyTime(key: int, fineness: int): var {
        if (key >= Qt.Key_1 && key <= Qt.Key_9)
            return () => root.director.choose(key - Qt.Key_1);
        return {
            [Qt.Key_Left]: () => root.pointer.arrow(-1, 0, fineness),
            [Qt.Key_Right]: () => root.pointer.arrow(1, 0, fineness),
            [Qt.Key_Up]: () => root.pointer.arrow(0, 1, fineness),
            [Qt.Key_Down]: () => root.pointer.arrow(0, -1, fineness),
            [Qt.Key_Space]: () => root.director.shoot(),
            [Qt.Key_Return]: () => root.confirm(),
            [Qt.Key_Enter]: () => root.confirm(),
            [Qt.Key_Escape]: () => root.pointer.cancel(),
            [Qt.Key_C]: () => root.rig.show(CameraRig.BehindCue),
            [Qt.Key_T]: () => root.rig.show(CameraRig.Overhead),
            [Qt.Key_V]: () => root.rig.show(CameraRig.WholeTable),
            [Qt.Key_R]: () => root.director.replay(),
            [Qt.Key_K]: () => root.playback.togglePause(),
            [Qt.Key_F]: () => root.playback.isShowing ? root.playback.finish() : root.opponent.hurry(),
            [Qt.Key_U]: () => root.coach.hint(),
            [Qt.Key_H]: () => root.preferences.aid = (root.preferences.aid + 1) % 3,
            [Qt.Key_Y]: () => root.director.retry(),
            [Qt.Key_L]: () => root.editor.toggle(),
            [Qt.Key_I]: () => root.inspector.open(),
            [Qt.Key_G]: () => root.pages.showGallery(),
            [Qt.Key_M]: () => root.pages.showMenu(),
            [Qt.Key_F1]: () => root.pages.showHelp()
        }[key];
    }

    function actionFor(key: int, modifiers: int): var {
        const isShifted = (modifiers & Qt.ShiftModifier) !== 0;
        const hasControl = (modifiers & Qt.ControlModifier) !== 0;
        if (hasControl && (key < Qt.Key_Left || key > Qt.Key_Down))
            return root.withControl(key, isShifted);
        if (root.inspector.isOpen)
            return root.whileInspecting(key, isShifted) ?? root.atAnyTime(key, 0);
        const special = root.director.phase === Director.Editing ? root.whileEditing(key) : root.director.canStroke ? root.whileAiming(key, isShifted ? 0.2 : 1) : undefined;
        return special ?? root.atAnyTime(key, !isShifted ? 0 : hasControl ? 2 : 1);
    }

    focus: true
    Keys.onPressed: event => {
        const action = root.actionFor(event.key, event.modifiers);
        event.accepted = action !== undefined;
        // A held Space or Enter must not play the next shot, or make the next choice, too.
        if (event.accepted && !(event.isAutoRepeat && [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter].includes(event.key)))
            action();
    }
}
