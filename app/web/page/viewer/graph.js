/** @import {ReviewPoint} from '../types.js' */
import {find, write} from '../dom.js';

const [width, height, margin] = [300, 100, 9];

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function shape(tag, attributes) {
    const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
    for (const [name, value] of Object.entries(attributes))
        made.setAttribute(name, String(value));
    return made;
}

/**
 * Draws the first player's chance of winning, through the rack that this reel is in.
 * @param {ReviewPoint[]} all
 * @param {number} reel
 * @param {string} name the first player's
 * @param {(reel: number) => void} open
 */
export function showGraph(all, reel, name, open) {
    const {rack} = all.find(point => point.reel >= reel) ?? all[all.length - 1];
    const points = all.filter(point => point.rack === rack);
    const places = [points[0].winning[0], ...points.map(point => point.winning[1])].map((chance, index) =>
        [margin + (width - 2 * margin) * index / points.length, height - margin - (height - 2 * margin) * chance]);
    const dots = points.map((point, index) => {
        const [cx, cy] = places[index + 1];
        const dot = shape('circle', {cx, cy, r: 3, class: `grade-${point.grade}`});
        dot.classList.toggle('current', point.reel === reel);
        dot.appendChild(shape('title', {})).textContent = point.word;
        dot.addEventListener('click', () => open(point.reel));
        return dot;
    });
    find('graph', SVGSVGElement).replaceChildren(
        shape('line', {x1: 0, x2: width, y1: height / 2, y2: height / 2}),
        shape('polyline', {points: places.join(' ')}),
        ...dots);
    write('graph-caption', `The chance that ${name} wins rack ${rack}, shot by shot. Press a dot to go to that shot.`);
}
