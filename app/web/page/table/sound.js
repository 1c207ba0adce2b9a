/** @import {FilmData, Table} from '../types.js' */

/** Plays a shot's sounds. A browser lets a page be heard only once the person has touched it. */
export class Speaker {
    isOn = true;
    /** @type {AudioContext | undefined} */
    #audio;
    /** @type {AudioBuffer[]} */
    #voices = [];
    /** @type {AudioNode | undefined} */
    #output;

    constructor() {
        for (const gesture of ['pointerup', 'keydown']) {
            addEventListener(gesture, () => {
                this.#audio ??= new AudioContext();
                void this.#audio.resume();
            }, {capture: true});
        }
    }

    /**
     * @param {FilmData} film
     * @param {Table} table
     * @param {number} from the time into the shot that it is now
     */
    play(film, table, from) {
        this.stop();
        const audio = this.#audio;
        if (!audio || !this.isOn || document.hidden)
            return;
        if (!this.#voices.length)
            this.#voices = table.voices.map(modes => synthesise(audio, modes));
        // A break's clicks add up to more than a speaker can give.
        this.#output = new DynamicsCompressorNode(audio, {threshold: -6, attack: 0});
        this.#output.connect(audio.destination);
        const zero = audio.currentTime - from;
        for (const [time, voice, level] of film.sounds.filter(sound => sound[0] >= from)) {
            const source = new AudioBufferSourceNode(audio, {buffer: this.#voices[voice]});
            source.connect(new GainNode(audio, {gain: 0.7 * level})).connect(this.#output);
            source.start(zero + time);
        }
    }

    stop() {
        this.#output?.disconnect();
    }
}

/**
 * @param {AudioContext} audio
 * @param {number[][]} modes
 */
function synthesise(audio, modes) {
    const rate = audio.sampleRate;
    const lastsFor = 7; // decay times, by when a sine is a thousandth of what it was
    const length = Math.max(...modes.map(([, decay, , delay]) => delay + lastsFor * decay));
    const buffer = audio.createBuffer(1, Math.ceil(rate * length) + 1, rate);
    const samples = buffer.getChannelData(0);
    for (const [frequency, decay, level, delay] of modes) {
        for (let index = 0; index < rate * lastsFor * decay; ++index) {
            const time = index / rate;
            samples[Math.floor(rate * delay) + index] +=
                level * Math.exp(-time / decay) * Math.sin(2 * Math.PI * frequency * time);
        }
    }
    return buffer;
}
