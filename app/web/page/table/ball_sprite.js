/** @import {Look} from '../types.js' */
/** @import {Turning} from './turning.js' */
import {clamp} from '../dom.js';
import {newPen} from './pen.js';
import {axesOf} from './turning.js';

const ivory = [247, 242, 226];
const dotColour = [200, 40, 36];
// In radii. The disc and the stripe are a little larger than a real ball's, so that on a phone a number can be read,
// and a stripe that lies flat is not taken for the cue ball.
const discRadius = 0.56;
const stripeReach = 0.66;
const dotRadius = 0.17;
const valuesInPixel = 6;

/** @type {Map<number, Float32Array>} */
const spheres = new Map();
/** @type {Map<string, Uint8ClampedArray>} */
const numerals = new Map();

/**
 * For each pixel of a ball of this size: its index, its normal, its share of the light and its gleam.
 * @param {number} size
 */
function sphereOf(size) {
    const known = spheres.get(size);
    if (known)
        return known;
    const values = [];
    for (let index = 0; index < size * size; ++index) {
        const x = (2 * (index % size) + 1) / size - 1;
        const y = 1 - (2 * Math.floor(index / size) + 1) / size;
        if (Math.hypot(x, y) > 1)
            continue;
        const z = Math.sqrt(Math.max(0, 1 - x * x - y * y));
        const lit = Math.max(0, -0.26 * x + 0.34 * y + 0.9 * z);
        const gleam = Math.max(0, -0.4 * x + 0.5 * y + 0.768 * z);
        values.push(index, x, y, z, 0.4 + 0.66 * lit, 215 * gleam ** 70 + 22 * gleam ** 8);
    }
    const sphere = new Float32Array(values);
    spheres.set(size, sphere);
    return sphere;
}

/**
 * The number's ink, in a square that just holds its disc.
 * @param {number} number
 * @param {number} size
 */
function numeralOf(number, size) {
    const key = `${number}/${size}`;
    const known = numerals.get(key);
    if (known)
        return known;
    const pen = newPen(size);
    pen.font = `bold ${(number > 9 ? 0.66 : 0.84) * size}px system-ui, sans-serif`;
    pen.textAlign = 'center';
    const rise = pen.measureText(String(number)).actualBoundingBoxAscent;
    pen.fillText(String(number), size / 2, (size + rise) / 2, 0.8 * size);
    const ink = pen.getImageData(0, 0, size, size).data;
    numerals.set(key, ink);
    return ink;
}

/** A picture of one ball from above, shaded pixel by pixel. It is drawn again only when the ball has turned. */
export class BallSprite {
    #look;
    #colour;
    #pen;
    #image;
    /** @type {Turning | undefined} */
    #turning;

    /**
     * @param {Look} look
     * @param {number} size in pixels
     * @param {boolean} isUpright whether the table is
     */
    constructor(look, size, isUpright) {
        this.size = size;
        this.isUpright = isUpright;
        this.#look = look;
        this.#colour = [1, 3, 5].map(at => parseInt(look.colour.slice(at, at + 2), 16));
        this.#pen = newPen(size);
        this.#image = this.#pen.createImageData(size, size);
    }

    /** @param {Turning} turning */
    pictureAt(turning) {
        if (!this.#turning || (turning !== this.#turning && this.#look.pattern !== 'plain')) {
            this.#turning = turning;
            this.#shade(turning);
            this.#pen.putImageData(this.#image, 0, 0);
        }
        return this.#pen.canvas;
    }

    /** @param {Turning} turning */
    #shade([i, j, k, real]) {
        const {size} = this;
        const {pattern, number} = this.#look;
        // The same turn as the screen sees it, so that an unturned ball's number reads upright either way.
        const [[ax, ay, az], [bx, by, bz], [cx, cy, cz]] = axesOf(this.isUpright ? [-j, i, k, real] : [i, j, k, real]);
        const sphere = sphereOf(size);
        const ink = number > 0 ? numeralOf(number, size) : null;
        const [isStriped, isDotted] = [pattern === 'striped', pattern === 'dotted'];
        const [red, green, blue] = this.#colour;
        const [markRed, markGreen, markBlue] = isDotted ? dotColour : ivory;
        const pixels = this.#image.data;
        const sharpness = size / 2; // so that an edge is one pixel wide

        for (let at = 0; at < sphere.length; at += valuesInPixel) {
            const x = sphere[at + 1];
            const y = sphere[at + 2];
            const z = sphere[at + 3];
            const u = ax * x + ay * y + az * z;
            const v = bx * x + by * y + bz * z;
            const w = cx * x + cy * y + cz * z;
            let inside = isStriped ? Math.abs(v) - stripeReach : -1;
            let light = sphere[at + 4];
            if (isDotted) {
                inside = dotRadius - Math.sqrt(Math.abs(1 - Math.max(u * u, v * v, w * w)));
            } else if (ink && u * u + v * v < (discRadius + 0.1) ** 2) {
                const inDisc = discRadius - Math.sqrt(u * u + v * v);
                inside = Math.max(inside, inDisc);
                if (inDisc > 0) {
                    const column = Math.floor((Math.sign(w) * u / discRadius + 1) * size / 2);
                    const row = Math.floor((1 - v / discRadius) * size / 2);
                    light *= 1 - ink[4 * (row * size + column) + 3] / 280;
                }
            }
            const mark = clamp(inside * sharpness + 0.5, 0, 1);
            const to = 4 * sphere[at];
            pixels[to] = (red + mark * (markRed - red)) * light + sphere[at + 5];
            pixels[to + 1] = (green + mark * (markGreen - green)) * light + sphere[at + 5];
            pixels[to + 2] = (blue + mark * (markBlue - blue)) * light + sphere[at + 5];
            pixels[to + 3] = 255 * sharpness * z * z / 2; // near the rim, z squared is twice the way to it
        }
    }
}
