// What this browser remembers. A browser may refuse to store anything, and the page must still play.

/**
 * @typedef {object} Seat
 * @property {string} token the private one
 * @property {string} name
 * @property {string} [invite] by which the guest came
 * @property {string} [watch]
 * @property {string} [title]
 */

const mostSeats = 30;
/** Several servers may share one origin, under different paths. */
const prefix = `baize ${location.pathname} `;

/** @param {string} key */
export function recall(key) {
    try {
        return localStorage.getItem(prefix + key);
    } catch {
        return null;
    }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
    try {
        localStorage.setItem(prefix + key, value);
    } catch {
        // The tab's history still has the seat.
    }
}

/** @returns {Seat[]} the latest first */
export function keptSeats() {
    return JSON.parse(recall('seats') ?? '[]');
}

/** @param {Seat} seat */
export function keepSeat(seat) {
    const others = keptSeats().filter(each => each.token !== seat.token);
    const known = keptSeats().find(each => each.token === seat.token);
    remember('seats', JSON.stringify([{...known, ...seat}, ...others].slice(0, mostSeats)));
}

/** @param {string} token */
export function forgetSeat(token) {
    remember('seats', JSON.stringify(keptSeats().filter(each => each.token !== token)));
}
