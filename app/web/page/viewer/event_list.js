/** @import {Reel} from '../types.js' */
import {element, field, make, show} from '../dom.js';

/** A browser is slow over a longer list, so the rest are shown on request. */
const rowsAtOnce = 300;

/** A shot's events, each of which can be pressed to go to its moment. */
export class EventList {
    #seek;
    /** @type {NonNullable<Reel['events']>} */
    #all = [];
    /** @type {NonNullable<Reel['events']>} */
    #listed = [];
    /** @type {Element | undefined} */
    #marked;

    /** @param {(time: number) => void} seek */
    constructor(seek) {
        this.#seek = seek;
        field('all-events').onchange = () => this.#list(rowsAtOnce);
    }

    /** @param {Reel} reel */
    open(reel) {
        this.#all = reel.events ?? [];
        show('happenings', this.#all.length);
        this.#list(rowsAtOnce);
    }

    /**
     * Marks the latest event by this time, and returns it.
     * @param {number} time
     */
    mark(time) {
        const index = this.#listed.findLastIndex(event => event.time <= time);
        const row = element('events').children[index];
        if (row !== this.#marked) {
            this.#marked?.classList.remove('current');
            row?.classList.add('current');
            this.#marked = row;
        }
        return index < 0 ? undefined : this.#listed[index];
    }

    /** @param {number} most */
    #list(most) {
        const wanted = this.#all.filter(event => field('all-events').checked || !event.is_minor);
        this.#listed = wanted.slice(0, most);
        const rows = this.#listed.map(({time, text}) => {
            const row = make('button', '', make('small', '', `${time.toFixed(2)} s`), text);
            row.onclick = () => this.#seek(time);
            return row;
        });
        if (wanted.length > most)
            rows.push(Object.assign(make('button', '', 'Show more…'), {onclick: () => this.#list(2 * most)}));
        element('events').replaceChildren(...rows);
    }
}
