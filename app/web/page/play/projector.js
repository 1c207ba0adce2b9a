/** @import {Scene} from '../types.js' */
/** @import {Speaker} from '../table/sound.js' */
/** @import {Turning} from '../table/turning.js' */
import {Film, swingTime} from '../table/film.js';

/** Seconds of rest between shots that have queued up. The server's clock waits for the same. */
const restTime = 0.7;
const keptRulings = 12;

/** In seconds. Unlike the page's own timer, the wall clock runs on while a phone sleeps. */
export const now = () => Date.now() / 1000;

/** Shows a match's scenes one after another, each after its shot has been played. */
export class Projector {
    /**
     * The scene whose table and score are showing.
     * @type {Scene | undefined}
     */
    scene;
    /**
     * The shot that is playing, and when its time zero is.
     * @type {{film: Film, zero: number, next: Scene} | undefined}
     */
    showing;
    /** @type {Map<string, Turning>} */
    turnings = new Map();
    /** @type {{scene: Scene, before: Map<string, Turning>} | undefined} */
    lastShot;
    /** @type {string[]} the latest first */
    rulings = [];

    #speaker;
    #onChange;
    /** @type {{scene: Scene, due: number}[]} */
    #queue = [];
    #lastStep = -1;
    #ruledStep = -1;
    #freeAt = 0;
    #timer = 0;

    /**
     * @param {Speaker} speaker
     * @param {() => void} onChange
     */
    constructor(speaker, onChange) {
        this.#speaker = speaker;
        this.#onChange = onChange;
    }

    /** Whether the scene that is showing is the match's latest. */
    get isCurrent() {
        return !this.showing && this.#queue.length === 0;
    }

    /** How many scenes are waiting behind the one that is showing. */
    get backlog() {
        return this.#queue.length;
    }

    /** The time into the shot that is playing. */
    get time() {
        return this.showing ? now() - this.showing.zero : 0;
    }

    /** @param {Scene} scene */
    take(scene) {
        // The same step comes again after a lost link, or with a new name in it. Its shot has been seen.
        const isRepeat = scene.step === this.#lastStep;
        this.#lastStep = scene.step;
        const waiting = this.#queue.find(each => each.scene.step === scene.step);
        if (waiting)
            waiting.scene = {...scene, film: waiting.scene.film};
        else if (isRepeat && this.showing?.next.step === scene.step)
            this.showing.next = scene;
        else
            this.#queue.push({scene: isRepeat ? {...scene, film: null} : scene, due: now() - scene.age});
        this.#advance();
    }

    /** Goes on to the end of whatever is playing or waiting to. */
    skip() {
        this.#speaker.stop();
        this.#freeAt = -Infinity;
        for (const waiting of this.#queue)
            waiting.due = -Infinity;
        if (this.showing)
            this.showing.zero = -Infinity;
        this.#advance();
    }

    replay() {
        if (!this.lastShot || !this.scene || !this.isCurrent)
            return;
        this.turnings = this.lastShot.before;
        this.#play(this.lastShot.scene, now(), this.scene);
        this.#advance();
    }

    /**
     * @param {Scene} scene
     * @param {number} start
     * @param {Scene} next
     */
    #play(scene, start, next) {
        if (!scene.film)
            return;
        this.lastShot = {scene, before: this.turnings};
        this.showing = {film: new Film(scene.film, scene.table, this.turnings), zero: start + swingTime, next};
        this.#speaker.play(scene.film, scene.table, this.time);
    }

    /** @param {Scene} scene */
    #arriveAt(scene) {
        if (!this.showing && scene.step !== this.#ruledStep) {
            this.#ruledStep = scene.step;
            this.rulings = [scene.board.ruling, ...this.rulings].slice(0, keptRulings);
        }
        this.scene = scene;
        if (scene.turn?.is_break)
            this.turnings = new Map();
    }

    /** A page that was out of sight finds here that the shots which it missed are over. */
    #advance() {
        clearTimeout(this.#timer);
        for (;;) {
            const {showing} = this;
            const next = this.#queue.at(0);
            const due = showing ? showing.zero + showing.film.duration : next && Math.max(next.due, this.#freeAt);
            if (due === undefined)
                break;
            if (due > now()) {
                this.#timer = setTimeout(() => this.#advance(), 1000 * (due - now()));
                break;
            }
            if (showing) {
                this.showing = undefined;
                this.turnings = showing.film.turningsAfter();
                this.#freeAt = next ? due + restTime : 0;
                this.#arriveAt(showing.next);
            } else if (next) {
                this.#queue.shift();
                this.#play(next.scene, due, next.scene);
                if (!next.scene.film || !this.scene)
                    this.#arriveAt(next.scene);
            }
        }
        this.#onChange();
    }
}
