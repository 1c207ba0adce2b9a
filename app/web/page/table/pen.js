/** @import {Point} from '../types.js' */

export const degree = Math.PI / 180;

/**
 * Makes a canvas that is not on the page, and returns what draws on it.
 * @param {number} size
 */
export function newPen(size) {
    const canvas = document.createElement('canvas');
    canvas.width = canvas.height = size;
    return /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Point[]} points
 */
export function trace(pen, points) {
    pen.beginPath();
    for (const [x, y] of points)
        pen.lineTo(x, y);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Point} centre
 * @param {number} radius
 */
export function traceCircle(pen, [x, y], radius) {
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string | CanvasGradient | CanvasPattern} style
 */
export function fill(pen, style) {
    pen.fillStyle = style;
    pen.fill();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string | CanvasGradient} style
 * @param {number} width
 */
export function stroke(pen, style, width) {
    pen.strokeStyle = style;
    pen.lineWidth = width;
    pen.stroke();
}

/**
 * @param {CanvasGradient} gradient
 * @param {[number, string][]} stops
 */
export function withStops(gradient, stops) {
    for (const [offset, colour] of stops)
        gradient.addColorStop(offset, colour);
    return gradient;
}

/**
 * @param {Point} from
 * @param {Point} to
 */
export const distance = (from, to) => Math.hypot(to[0] - from[0], to[1] - from[1]);

/**
 * In degrees, counter-clockwise from the table's length.
 * @param {Point} from
 * @param {Point} to
 */
export const bearing = (from, to) => Math.atan2(to[1] - from[1], to[0] - from[0]) / degree;

/**
 * The shorter way round, in degrees.
 * @param {number} from
 * @param {number} to
 */
export const turnBetween = (from, to) => ((to - from) % 360 + 540) % 360 - 180;
