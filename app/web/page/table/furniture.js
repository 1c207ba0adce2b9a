/** @import {Point, Table} from '../types.js' */
import {fill, newPen, stroke, trace, traceCircle, withStops} from './pen.js';
import {shownRail} from './view.js';

/** The cloth under the lamp, the cloth in the corners, the cushions and the wood, as the game has them. */
const palettes = {
    pool: ['#1f9163', '#0f6243', '#126c49', '#5a3620'],
    english: ['#3f9136', '#236024', '#286a27', '#5a3620'],
    snooker: ['#3f9136', '#236024', '#286a27', '#55251a'],
    carom: ['#2a7fbd', '#164e7a', '#1a5a8c', '#2b2725'],
};

/**
 * Specks of light and shade, which read as a weave or, when stretched, as a grain.
 * @param {CanvasRenderingContext2D} pen
 * @param {number} along metres that each speck covers
 * @param {number} across
 * @param {number} strength
 */
function specks(pen, along, across, strength) {
    const size = 96;
    const tile = newPen(size);
    const image = tile.createImageData(size, size);
    let seed = 1; // so that the pattern does not crawl when the table is drawn again
    for (let at = 0; at < image.data.length; at += 4) {
        seed = (seed * 48271) % 2147483647;
        image.data.fill(seed % 2 ? 255 : 0, at, at + 3);
        image.data[at + 3] = strength * ((seed >> 8) % 256);
    }
    tile.putImageData(image, 0, 0);
    const pattern = /** @type {CanvasPattern} */ (pen.createPattern(tile.canvas, 'repeat'));
    pattern.setTransform(new DOMMatrix([along, 0, 0, across, 0, 0]));
    return pattern;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Table} table
 * @param {number} beyond
 * @param {number} round
 */
function traceSlab(pen, table, beyond, round = 0) {
    pen.beginPath();
    pen.roundRect(-beyond, -beyond, table.length + 2 * beyond, table.width + 2 * beyond, round);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Table} table
 */
function paintWood(pen, table) {
    const {length, width} = table;
    traceSlab(pen, table, shownRail, 0.07);
    fill(pen, palettes[table.kind][3]);
    fill(pen, specks(pen, 0.16, 0.003, 0.07));
    const reach = Math.hypot(length, width) / 2 + shownRail;
    const lamp = pen.createRadialGradient(length / 2, width / 2, 0, length / 2, width / 2, reach);
    fill(pen, withStops(lamp, [[0.35, '#ffd9a01c'], [1, '#00000050']]));
    traceSlab(pen, table, shownRail - 0.005, 0.066);
    stroke(pen, '#ffe2b024', 0.004);
    for (const [x, y] of table.diamonds) {
        const size = 0.009;
        trace(pen, [[x - size, y], [x, y - size], [x + size, y], [x, y + size]]);
        fill(pen, '#eee6d4');
    }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Table} table
 * @param {number} pixel metres
 */
function paintCloth(pen, table, pixel) {
    const {length, width} = table;
    const [lit, dim] = palettes[table.kind];
    // The lamp's pool of light is as long as the table.
    traceSlab(pen, table, table.cushion_depth);
    pen.save();
    pen.transform(length / 2, 0, 0, 0.7 * width, length / 2, width / 2);
    fill(pen, withStops(pen.createRadialGradient(0, 0, 0, 0, 0, 1.3), [[0.15, lit], [1, dim]]));
    pen.restore();
    fill(pen, specks(pen, pixel, pixel, 0.03));
    for (const line of table.lines) {
        trace(pen, line);
        stroke(pen, '#ffffff30', Math.max(0.002, pixel));
    }
    for (const spot of table.spots) {
        traceCircle(pen, spot, 0.005);
        fill(pen, '#ffffff50');
    }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Table} table
 */
function paintPockets(pen, table) {
    for (const throat of table.throats) {
        trace(pen, throat);
        fill(pen, palettes[table.kind][1]);
    }
    for (const {center, radius} of table.pockets) {
        traceCircle(pen, center, radius);
        const depth = pen.createRadialGradient(...center, 0, ...center, radius);
        fill(pen, withStops(depth, [[0.55, '#020202'], [0.92, '#0e0f0e'], [1, '#14241b']]));
    }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Table} table
 * @param {number} pixel
 */
function paintCushions(pen, table, pixel) {
    const colour = palettes[table.kind][2];
    pen.shadowColor = '#000000';
    pen.shadowBlur = 0.028 / pixel;
    for (const {nose, back} of table.cushions) {
        // A cushion with no pocket at its end has no jaw to close its outline, and is mitred.
        const depths = nose.map(([x, y]) => x * back[0] + y * back[1]);
        const rear = Math.min(...depths) + table.cushion_depth;
        /** @type {(end: number, side: number) => Point} */
        const behind = (end, side) => {
            const [[x, y], way] = [nose[end], rear - depths[end]];
            return [x + way * (back[0] - side * back[1]), y + way * (back[1] + side * back[0])];
        };
        trace(pen, [...nose, behind(nose.length - 1, 1), behind(0, -1)]);
        fill(pen, colour);
    }
    for (const wall of table.walls) {
        trace(pen, wall);
        stroke(pen, '#08281c', 0.008);
    }
    for (const post of table.posts) {
        traceCircle(pen, post.center, post.radius);
        fill(pen, colour);
    }
    pen.shadowColor = 'transparent';
    for (const {nose} of table.cushions) {
        trace(pen, nose);
        stroke(pen, '#ffffff26', Math.max(0.003, pixel));
    }
}

/**
 * Paints all that does not move.
 * @param {CanvasRenderingContext2D} pen in metres
 * @param {Table} table
 * @param {number} pixel the size of one of the canvas's pixels, in metres
 */
export function paintTable(pen, table, pixel) {
    pen.lineJoin = 'round';
    paintWood(pen, table);
    paintCloth(pen, table, pixel);
    paintPockets(pen, table);
    paintCushions(pen, table, pixel);
    for (const throat of table.throats) {
        trace(pen, throat);
        stroke(pen, '#191715', 0.022);
        stroke(pen, '#b9975455', 0.004);
    }
}
