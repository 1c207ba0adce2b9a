/** @import {Point} from '../types.js' */
/** @import {Stage} from '../table/stage.js' */
/** @import {Aim} from './aim.js' */
import {element} from '../dom.js';

// The keys are the game's own.

/** @type {Record<string, Point>} */
const arrows = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]};
/** @type {Record<string, string>} */
const buttons = {' ': 'shoot', 'u': 'hint', 'f': 'skip', 'm': 'open-menu', '/': 'open-chat', 'Enter': 'move-ball'};
const tipStep = 0.05; // radii

/** @type {Record<string, (aim: Aim) => void>} */
const aimKeys = {
    n: aim => aim.nextBall(),
    w: aim => aim.setSpin(aim.hold.side, aim.stroke.height + tipStep),
    s: aim => aim.setSpin(aim.hold.side, aim.hold.height - tipStep),
    a: aim => aim.setSpin(aim.hold.side - tipStep, aim.hold.height),
    d: aim => aim.setSpin(aim.hold.side + tipStep, aim.hold.height),
    x: aim => aim.setSpin(0, 0),
    e: aim => aim.setElevation(Math.round(aim.stroke.elevation) + 1),
    q: aim => aim.setElevation(aim.hold.elevation - 1),
    j: aim => aim.nextCue(),
    b: aim => aim.callNextBall(),
    p: aim => aim.callNextPocket(),
    o: aim => aim.toggleDeclaration(),
};

/**
 * @param {KeyboardEvent} event
 * @param {Aim} aim
 * @param {Stage} stage
 */
function pressArrow(event, aim, stage) {
    const [right, down] = arrows[event.key];
    const fineness = event.shiftKey ? (event.ctrlKey ? 0.01 : 0.1) : 1;
    if (event.target === element('dial')) {
        aim.setSpin(aim.hold.side + right * tipStep, aim.hold.height - down * tipStep);
    } else if (aim.isPlacing) {
        const pixels = 0.02 * fineness * stage.view.scale;
        aim.moveBall(stage.view.wayOf([right * pixels, down * pixels]), false);
    } else if (right) {
        aim.turnBy(-0.5 * right * fineness);
    } else {
        aim.setPower(aim.hold.power - 0.02 * down * fineness);
    }
}

/**
 * Returns whether the key was one of ours.
 * @param {KeyboardEvent} event
 * @param {Aim | undefined} aim
 * @param {Stage} stage
 * @param {boolean} isTabbedTo whether the focus was moved by the keyboard
 */
function press(event, aim, stage, isTabbedTo) {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (aim && key in arrows) {
        pressArrow(event, aim, stage);
        return true;
    }
    // A button that was reached by Tab keeps its own keys. One that was merely clicked does not.
    const isOnButton = event.target instanceof HTMLButtonElement
        && (isTabbedTo || event.target.closest('dialog, #card'));
    if (event.ctrlKey || (isOnButton && (key === ' ' || key === 'Enter')))
        return false;
    if (aim && key in aimKeys) {
        aimKeys[key](aim);
        return true;
    }
    if ('+=-'.includes(key)) {
        const target = aim?.preview?.ghost ?? aim?.place ?? stage.view.centre;
        const {view} = stage;
        stage.zoom(key === '-' ? 1 / 1.5 : 1.5, view.toScreen(target), [view.width / 2, view.height / 2]);
        return true;
    }
    const control = key in buttons ? element(buttons[key]) : element('answers').children[Number(key) - 1];
    if (control instanceof HTMLElement && control.offsetParent && !event.repeat)
        control.click();
    return Boolean(control);
}

/**
 * @param {() => Aim | undefined} aimOf
 * @param {Stage} stage
 */
export function watchKeys(aimOf, stage) {
    let isTabbedTo = false;
    addEventListener('pointerdown', () => isTabbedTo = false, {capture: true});
    addEventListener('keydown', event => {
        isTabbedTo ||= event.key === 'Tab';
        const isTyping = event.target instanceof HTMLInputElement || document.querySelector('dialog.sheet[open]');
        if (!isTyping && !event.altKey && !event.metaKey && press(event, aimOf(), stage, isTabbedTo))
            event.preventDefault();
    });
}
