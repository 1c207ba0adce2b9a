/** @import {Point} from '../types.js' */
/** @import {Stage} from './stage.js' */
import {distance} from './pen.js';

/**
 * @typedef {object} Hand what one finger, or the mouse's main button, does on the table
 * @property {(at: Point, isFinger: boolean) => void} press
 * @property {(from: Point, to: Point) => void} drag
 * @property {(at: Point, isTap: boolean) => void} release
 */

/** Pixels that a pointer may wander and still have tapped. */
const tapReach = 7;

/**
 * Two fingers and the wheel zoom, and two fingers or another button move the view. Places are on the screen.
 * @param {Stage} stage
 * @param {Hand} [hand] without one, a drag moves the view
 */
export function watchGestures(stage, hand) {
    const {box} = stage;
    /** @type {Map<number, Point>} */
    const pointers = new Map();
    /** @type {'tap' | 'drag' | 'view'} */
    let gesture = 'tap';
    /** @type {(event: MouseEvent) => Point} */
    const placeOf = event => {
        const {left, top} = box.getBoundingClientRect();
        return [event.clientX - left, event.clientY - top];
    };

    box.addEventListener('pointerdown', event => {
        box.setPointerCapture(event.pointerId);
        pointers.set(event.pointerId, placeOf(event));
        gesture = !hand || pointers.size > 1 || event.button !== 0 ? 'view' : 'tap';
        if (gesture === 'tap')
            hand?.press(placeOf(event), event.pointerType !== 'mouse');
    });
    box.addEventListener('pointermove', event => {
        const [from, to] = [pointers.get(event.pointerId), placeOf(event)];
        if (!from || (gesture === 'tap' && distance(from, to) < tapReach))
            return;
        pointers.set(event.pointerId, to);
        if (gesture !== 'view') {
            gesture = 'drag';
            hand?.drag(from, to);
            return;
        }
        const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
        if (!other) {
            stage.zoom(1, from, to);
            return;
        }
        /** @type {(place: Point) => Point} */
        const midway = ([x, y]) => [(x + other[0]) / 2, (y + other[1]) / 2];
        stage.zoom(Math.max(1, distance(to, other)) / Math.max(1, distance(from, other)), midway(from), midway(to));
    });
    for (const type of /** @type {const} */ (['pointerup', 'pointercancel'])) {
        box.addEventListener(type, event => {
            if (pointers.delete(event.pointerId))
                hand?.release(placeOf(event), gesture === 'tap' && type === 'pointerup');
        });
    }
    box.addEventListener('contextmenu', event => event.preventDefault());
    box.addEventListener('wheel', event => {
        // In a notebook the wheel belongs to the page around the table.
        if (!hand && !event.ctrlKey)
            return;
        event.preventDefault();
        stage.zoom(1.2 ** -Math.sign(event.deltaY), placeOf(event));
    }, {passive: false});
}
