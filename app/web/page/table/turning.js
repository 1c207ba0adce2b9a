/** @typedef {[number, number, number, number]} Turning a unit quaternion, with its real part last */

/** @type {Turning} */
export const unturned = [0, 0, 0, 1];

/**
 * Returns `first`, followed by a turn about this vector through its length in radians.
 * @param {Turning} first
 * @param {number[]} turn
 * @returns {Turning}
 */
export function turned([x, y, z, w], turn) {
    const angle = Math.hypot(turn[0], turn[1], turn[2]);
    const share = angle > 0 ? Math.sin(angle / 2) / angle : 0;
    const [a, b, c, d] = [share * turn[0], share * turn[1], share * turn[2], Math.cos(angle / 2)];
    return [
        d * x + a * w + b * z - c * y,
        d * y - a * z + b * w + c * x,
        d * z + a * y - b * x + c * w,
        d * w - a * x - b * y - c * z,
    ];
}

/**
 * Returns where the ball's own three axes point.
 * @param {Turning} turning
 */
export function axesOf([x, y, z, w]) {
    return [
        [1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)],
        [2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)],
        [2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)],
    ];
}
