/** @import {Message, Refused} from '../types.js' */

/** @typedef {{type: string, token: string} & Record<string, unknown>} Opening */

const protocol = 1;
// Milliseconds. A link that is silent for longer is asked for a sign of life, and then given up.
const quietTime = 4000;
const answerTime = 6000;
const [firstRetry, longestRetry] = [250, 4000];

/**
 * Whether the same request might be taken a little later.
 * @param {Refused} refusal
 */
export const isPassing = ({code}) => ['cannot_store', 'server_full', 'too_fast'].includes(code);

/** Returns 192 random bits as URL-safe Base64. */
export function newToken() {
    const bytes = crypto.getRandomValues(new Uint8Array(24));
    return btoa(String.fromCharCode(...bytes)).replaceAll('+', '-').replaceAll('/', '_');
}

/** A link to one match. It comes back by itself, and sends again whatever has had no answer. */
export class Connection {
    /** Whether the server has brought the page up to date. */
    isUp = false;
    /** How many tries in a row have failed. */
    failures = 0;
    /** @type {(message: Message) => void} */
    onMessage = () => {};
    onChange = () => {};

    #opening;
    /** @type {WebSocket | undefined} */
    #socket;
    #timer = 0;
    #isEnded = false;
    /** @type {number | undefined} */
    #lastStep;
    /** @type {Map<string, {message: object, settle: (refusal: Refused | null) => void}>} */
    #requests = new Map();

    /** @param {Opening} opening */
    constructor(opening) {
        this.#opening = opening;
        this.#open();
        // A phone that wakes has often lost its link without being told.
        const wake = () => {
            if (!this.#isEnded && !document.hidden)
                this.#socket ? this.#probe() : this.#open();
        };
        addEventListener('online', wake);
        document.addEventListener('visibilitychange', wake);
    }

    /**
     * Sends a message that may be lost.
     * @param {object} message
     */
    send(message) {
        if (this.isUp)
            this.#socket?.send(JSON.stringify(message));
    }

    /**
     * @param {object} message
     * @returns {Promise<Refused | null>} null once the server has done it
     */
    request(message) {
        const id = newToken();
        return new Promise(settle => {
            this.#requests.set(id, {message: {...message, id}, settle});
            this.send({...message, id});
        });
    }

    #open() {
        const address = new URL('ws', location.href);
        address.protocol = location.protocol.replace('http', 'ws');
        const socket = this.#socket = new WebSocket(address);
        socket.onopen = () => socket.send(JSON.stringify({
            ...this.#opening, protocol, scenes: true, after: this.#lastStep,
        }));
        socket.onmessage = event => this.#take(JSON.parse(event.data));
        socket.onclose = () => this.#drop();
        this.#after(2 * answerTime, () => this.#drop());
    }

    /** @param {Message} message */
    #take(message) {
        this.#after(quietTime, () => this.#probe());
        if (message.type === 'welcome')
            this.#opening = {type: 'join', token: this.#opening.token};
        if (message.type === 'scene')
            this.#lastStep = message.step;
        if ((message.type === 'done' || message.type === 'refused') && message.id) {
            this.#requests.get(message.id)?.settle(message.type === 'done' ? null : message);
            this.#requests.delete(message.id);
            return;
        }
        if (message.type === 'refused' && this.#lastStep !== undefined && isPassing(message))
            return;
        this.#isEnded = message.type === 'refused' || message.type === 'invitation';
        if (message.type === 'state' && !this.isUp) {
            this.isUp = true;
            this.failures = 0;
            this.#requests.forEach(request => this.send(request.message));
        }
        this.onMessage(message);
    }

    #probe() {
        this.send({type: 'ping'});
        this.#after(answerTime, () => this.#drop());
    }

    #drop() {
        if (this.#socket) {
            this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
            this.#socket.close();
        }
        this.#socket = undefined;
        this.isUp = false;
        clearTimeout(this.#timer);
        if (this.#isEnded)
            return;
        // By chance, so that a server that has restarted does not get all its clients at once.
        const wait = Math.min(longestRetry, firstRetry * 2 ** this.failures++) * (0.5 + Math.random() / 2);
        this.#after(wait, () => this.#open());
        this.onChange();
    }

    /**
     * @param {number} delay
     * @param {() => void} task
     */
    #after(delay, task) {
        clearTimeout(this.#timer);
        this.#timer = setTimeout(task, delay);
    }
}
