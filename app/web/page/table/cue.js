/** @import {FilmData, Point, Stroke} from '../types.js' */
import {swingTime} from './film.js';
import {degree, fill, trace, withStops} from './pen.js';

const cueLength = 1.47; // m
const [tipRadius, buttRadius] = [0.0065, 0.015];
/** Where each part ends, in metres from the tip: the tip, the ferrule, the shaft, the joint, and the butt's parts. */
const parts = /** @type {[number, string][]} */ ([
    [0.008, '#3f7fc4'], [0.03, '#f4efe2'], [0.73, '#dfbd85'], [0.75, '#d8d8d4'], [1.05, '#5b2a18'], [1.33, '#1c1b1d'],
    [cueLength, '#5b2a18'],
]);

/**
 * How far the tip is drawn back from the ball for this power, in metres.
 * @param {number} power
 */
export const pullFor = power => 0.015 + 0.16 * power * power;

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Point} at the cue ball
 * @param {number} radius
 * @param {Stroke} stroke
 * @param {number} pull
 */
export function paintCue(pen, at, radius, stroke, pull) {
    /** @param {number} along */
    const halfWidth = along => tipRadius + (buttRadius - tipRadius) * along / cueLength;
    /**
     * @param {number} from
     * @param {number} to
     */
    const outline = (from, to) =>
        trace(pen, [[from, -halfWidth(from)], [to, -halfWidth(to)], [to, halfWidth(to)], [from, halfWidth(from)]]);

    pen.save();
    pen.translate(...at);
    pen.rotate((stroke.direction + 180) * degree);
    // From above, a raised cue looks shorter.
    pen.scale(Math.max(0.08, Math.cos(stroke.elevation * degree)), 1);
    pen.translate(radius + pull, stroke.side * radius);
    let from = 0;
    for (const [to, colour] of parts) {
        outline(from, to);
        fill(pen, colour);
        from = to;
    }
    outline(0, cueLength);
    const round = pen.createLinearGradient(0, -buttRadius, 0, buttRadius);
    fill(pen, withStops(round, [[0, '#000000a0'], [0.42, '#ffffff30'], [0.55, '#ffffff00'], [1, '#000000a0']]));
    pen.restore();
}

/**
 * The cue as it swings through a recorded stroke, and fades.
 * @param {CanvasRenderingContext2D} pen
 * @param {FilmData} film
 * @param {number} time
 */
export function paintSwing(pen, {stroke, balls}, time) {
    const fadeTime = 0.3;
    const ball = stroke && balls[stroke.ball];
    if (!stroke || !ball?.at || time >= fadeTime)
        return;
    pen.globalAlpha = Math.min(1, 1 - time / fadeTime);
    const pull = time < 0 ? pullFor(stroke.power) * (1 - (1 + time / swingTime) ** 3) : 0;
    paintCue(pen, ball.at, ball.radius, stroke, pull);
    pen.globalAlpha = 1;
}
