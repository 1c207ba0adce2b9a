/** @import {Ball, FilmData, Point, Table} from '../types.js' */
/** @import {Turning} from './turning.js' */
import {clamp} from '../dom.js';
import {turned, unturned} from './turning.js';

/**
 * @typedef {object} Pose a ball as it is seen at one moment
 * @property {Ball} ball
 * @property {Point} at
 * @property {number} lift how far it is above the cloth, or below it
 * @property {Turning} turning
 * @property {number} opacity
 */

// A leg is a row of numbers: its start and end times, its motion, the ball's place at its start, middle and end, and
// the ball's spin at its start and end.
const [start, end, motion, places, spins] = [0, 1, 2, 3, 12];

/** Seconds for which the cue swings before a shot's time zero. The server's clock allows for it. */
export const swingTime = 0.25;
/** Seconds in which a ball that has left play goes out of sight. */
const exitTime = 0.45;
/** Seconds. A break's fastest ball turns about two radians in this, but about an axis that hardly moves. */
const turnStep = 1 / 200;

/**
 * The parabola through a leg's three places.
 * @param {number[]} leg
 * @param {number} share of the leg's time
 */
function placeOn(leg, share) {
    const weights = [(1 - share) * (1 - 2 * share), 4 * share * (1 - share), share * (2 * share - 1)];
    return [places, places + 1, places + 2].map(at =>
        weights[0] * leg[at] + weights[1] * leg[at + 3] + weights[2] * leg[at + 6]);
}

/**
 * The turn between two times into a leg, as a vector.
 * @param {number[]} leg
 * @param {number} from
 * @param {number} to
 */
function turnOn(leg, from, to) {
    const share = (from + to) / 2 / (leg[end] - leg[start]);
    return [spins, spins + 1, spins + 2].map(at => (leg[at] + share * (leg[at + 3] - leg[at])) * (to - from));
}

/**
 * The poses of balls that are at rest.
 * @param {Ball[]} balls
 * @param {Map<string, Turning>} turnings by id
 * @returns {Pose[]}
 */
export function stillPoses(balls, turnings) {
    return balls.flatMap(ball =>
        ball.at ? [{ball, at: ball.at, lift: 0, turning: turnings.get(ball.id) ?? unturned, opacity: 1}] : []);
}

/** A recorded shot, which can be seen at any time and in any order. */
export class Film {
    #table;
    #before;
    /**
     * For each ball and each of its legs so far, its turning after each step. They are worked out as they are needed.
     * @type {Turning[][][]}
     */
    #turnings;
    /** @type {(Turning | undefined)[][]} */
    #legEnds;

    /**
     * @param {FilmData} data
     * @param {Table} table
     * @param {Map<string, Turning>} before how the balls had turned before the shot, by id
     */
    constructor(data, table, before) {
        this.data = data;
        this.duration = Math.max(data.duration, ...data.exits.map(exit => exit ? exit.time + exitTime : 0));
        this.#table = table;
        this.#before = before;
        this.#turnings = data.balls.map(() => []);
        this.#legEnds = data.balls.map(() => []);
    }

    /** @param {number} time */
    posesAt(time) {
        return this.data.balls.flatMap((_, ball) => this.#poseOf(ball, time) ?? []);
    }

    /** How the balls that are left have turned by the end, by id. */
    turningsAfter() {
        return new Map(this.posesAt(this.duration).map(pose => [pose.ball.id, pose.turning]));
    }

    /**
     * The ways that the balls have gone by this time. A motion is 0 for rolling, 1 for sliding or 2 for flight.
     * @param {number} time
     * @returns {Generator<{ball: Ball, motion: number, curve: Point[]}>} with each curve's three Bézier points
     */
    *waysUntil(time) {
        for (const [index, legs] of this.data.legs.entries()) {
            for (const leg of legs.filter(each => each[start] < time)) {
                const share = Math.min(1, (time - leg[start]) / (leg[end] - leg[start]));
                const [from, middle, to] = [0, share / 2, share].map(each => placeOn(leg, each));
                const [x, y] = [0, 1].map(axis => 2 * middle[axis] - (from[axis] + to[axis]) / 2);
                const curve = /** @type {Point[]} */ ([from.slice(0, 2), [x, y], to.slice(0, 2)]);
                yield {ball: this.data.balls[index], motion: leg[motion], curve};
            }
        }
    }

    /**
     * @param {number} index
     * @param {number} time
     * @returns {Pose | undefined}
     */
    #poseOf(index, time) {
        const ball = this.data.balls[index];
        const legs = this.data.legs[index];
        if (!ball.at)
            return undefined;
        /** @type {Pose} */
        const pose = {ball, at: ball.at, lift: 0, turning: this.#before.get(ball.id) ?? unturned, opacity: 1};
        const current = legs.findLastIndex(leg => leg[start] <= time);
        if (current >= 0) {
            const leg = legs[current];
            const [x, y, z] = placeOn(leg, clamp((time - leg[start]) / (leg[end] - leg[start]), 0, 1));
            pose.at = [x, y];
            pose.lift = z - ball.radius;
            pose.turning = this.#turningAt(index, current, time - leg[start]);
        }
        const exit = this.data.exits[index];
        if (!exit || time <= exit.time)
            return pose;

        // What follows is for the eye only: the ball drops into the pocket, or flies on over the rail.
        const share = (time - exit.time) / exitTime;
        const speed = Math.hypot(...exit.velocity);
        const [x, y] = pose.at;
        const onward = Math.min(exitTime, 0.3 / speed);
        const goal = exit.pocket === null
            ? [x + onward * exit.velocity[0], y + onward * exit.velocity[1]]
            : this.#table.pockets[exit.pocket].center;
        const gone = exit.pocket === null ? share : 1 - Math.exp(-share * (2 + 4 * speed));
        pose.at = [x + gone * (goal[0] - x), y + gone * (goal[1] - y)];
        pose.lift -= 0.08 * share;
        pose.opacity = 1 - share * share;
        return share < 1 - 1e-9 ? pose : undefined;
    }

    /**
     * @param {number} ball
     * @param {number} index of the leg
     * @param {number} elapsed
     * @returns {Turning}
     */
    #turningAt(ball, index, elapsed) {
        const legs = this.data.legs[ball];
        const known = this.#turnings[ball];
        while (known.length <= index) {
            const first = this.#before.get(this.data.balls[ball].id) ?? unturned;
            known.push([known.length ? this.#turningAt(ball, known.length - 1, Infinity) : first]);
        }
        const leg = legs[index];
        const steps = known[index];
        const span = leg[end] - leg[start];
        const ended = this.#legEnds[ball][index];
        if (ended && elapsed >= span)
            return ended;

        // A crawl across a frictionless cloth could last for hours.
        const step = Math.max(turnStep, span / 2000);
        const time = Math.min(elapsed, span);
        const whole = Math.floor(time / step);
        for (let last = steps.length - 1; last < whole; ++last)
            steps.push(turned(steps[last], turnOn(leg, last * step, (last + 1) * step)));
        const turning = turned(steps[whole], turnOn(leg, whole * step, time));
        if (elapsed >= span)
            this.#legEnds[ball][index] = turning;
        return turning;
    }
}
