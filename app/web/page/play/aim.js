/** @import {Hold, Point, Preview, Scene, Stroke, Turn} from '../types.js' */
import {clamp} from '../dom.js';
import {bearing} from '../table/pen.js';
import {cutFor, isHidden} from './sight.js';

/** Milliseconds between tries, which keeps well inside the server's limit on messages. */
const tryGap = 40;

/** The shot that the player is lining up. The server says what would come of it. */
export class Aim {
    /** @type {Hold} */
    hold;
    /**
     * The server's latest answer, which may be to an earlier hold.
     * @type {Preview | undefined}
     */
    preview;
    /** Whether a drag or the arrow keys move the ball in hand, and not the cue. */
    isPlacing = false;

    #send;
    #onChange;
    #count = 0;
    #timer = 0;
    #sentCount = 0;
    #isOpening = true;
    /**
     * The ball that the player has picked, until they turn the cue by hand.
     * @type {number | undefined}
     */
    #picked;
    #isHeld = false;
    /** The first try that had the chosen call, and the ball that was aimed at then. */
    #choice = {count: 0, ball: /** @type {number | null | undefined} */ (undefined)};
    /**
     * Where the server had to put the ball, if it could not go where it was last asked to.
     * @type {Point | undefined}
     */
    #movedTo;
    /** @type {Map<number, Point | undefined>} */
    #askedPlaces = new Map();

    /**
     * @param {Scene} scene
     * @param {Turn} turn
     * @param {string} guide
     * @param {(message: object) => void} send
     * @param {() => void} onChange
     */
    constructor(scene, turn, guide, send, onChange) {
        this.scene = scene;
        this.turn = turn;
        this.hold = {...turn.opening, guide};
        this.#send = send;
        this.#onChange = onChange;
        this.ask();
    }

    get cueBall() {
        return this.scene.board.balls[this.turn.cue_ball];
    }

    get isInHand() {
        return this.turn.hand.length > 0;
    }

    /** Where the cue ball is. */
    get place() {
        return /** @type {Point} */ (this.#movedTo ?? this.hold.place ?? this.cueBall.at);
    }

    /**
     * The cue as it is seen, which may be higher than the player asked for.
     * @returns {Stroke}
     */
    get stroke() {
        const {hold, preview} = this;
        const isAnswered = Number(preview?.id) === this.#count;
        return {
            ...hold,
            direction: hold.direction ?? preview?.direction ?? this.turn.opening.direction,
            elevation: Math.max(hold.elevation, preview?.elevation ?? 0),
            height: preview && isAnswered ? preview.height : hold.height,
        };
    }

    /** @param {Partial<Hold>} changes */
    set(changes) {
        this.hold = {...this.hold, ...changes};
        ++this.#count;
        if (!this.#timer)
            this.ask();
        this.#onChange();
    }

    ask() {
        clearTimeout(this.#timer);
        this.#sentCount = this.#count;
        this.#askedPlaces.set(this.#count, this.hold.place);
        this.#send({type: 'try', id: String(this.#count), after: this.scene.step, hold: this.hold});
        this.#timer = setTimeout(() => {
            this.#timer = 0;
            if (this.#sentCount !== this.#count)
                this.ask();
        }, tryGap);
    }

    /** @param {Preview} preview */
    take(preview) {
        const count = Number(preview.id);
        const asked = this.#askedPlaces.get(count);
        this.preview = preview;
        this.#movedTo = asked && asked.some((value, axis) => value !== preview.place[axis]) ? preview.place : undefined;
        for (const earlier of [...this.#askedPlaces.keys()].filter(each => each < count))
            this.#askedPlaces.delete(earlier);
        // A call that was chosen for one ball does not follow the cue to another.
        if (count >= this.#choice.count) {
            const hasMovedOn = this.#choice.ball !== undefined && this.#choice.ball !== preview.aimed_at;
            this.#choice.ball = preview.aimed_at;
            if (hasMovedOn && (this.hold.ball ?? this.hold.pocket) !== undefined)
                this.set({ball: undefined, pocket: undefined});
        }
        this.#onChange();
    }

    /** @param {number} direction */
    point(direction) {
        this.#isOpening = false;
        this.#picked = undefined;
        this.set({direction: (direction % 360 + 360) % 360, pot: undefined});
    }

    /** @param {number} degrees counter-clockwise */
    turnBy(degrees) {
        this.point(this.stroke.direction + degrees);
    }

    /** @param {Point} target */
    aimAt(target) {
        this.point(bearing(this.place, target));
    }

    /** @param {number} ball */
    pickBall(ball) {
        this.aimAt(this.scene.board.balls[ball].at ?? this.place);
        this.#picked = ball;
    }

    /** The ball that picking a pocket would aim at that pocket. Only a casual match allows it. */
    get #ballToPot() {
        const ball = this.#picked ?? (this.#isOpening ? this.preview?.hit : undefined);
        return this.turn.chooses_guide && !this.turn.is_break ? ball ?? undefined : undefined;
    }

    /** Aims at the next ball on that is in the open, going clockwise. */
    nextBall() {
        const alreadyThere = 0.5; // degrees
        /** @param {number} ball */
        const turnTo = ball =>
            (this.stroke.direction - bearing(this.place, this.scene.board.balls[ball].at ?? this.place)
                + 720 - alreadyThere) % 360;
        const open = this.turn.balls_on.filter(ball => ball !== this.#picked && !isHidden(this, ball));
        const [next] = [...open.length ? open : this.turn.balls_on].sort((one, other) => turnTo(one) - turnTo(other));
        if (next !== undefined)
            this.pickBall(next);
    }

    /**
     * Calls the pocket. In a casual match, it also aims a ball that has only been picked, and not yet aimed by hand.
     * Returns false if the pocket means nothing to this shot.
     * @param {number} pocket
     */
    pickPocket(pocket) {
        const ball = this.#ballToPot;
        const aims = ball !== undefined;
        if (aims) {
            this.#picked = ball;
            this.call({pot: [ball, pocket], direction: undefined, ball, pocket});
        } else if (this.turn.calls_pocket) {
            this.call({pocket});
        }
        return aims || this.turn.calls_pocket;
    }

    /** @param {number} power */
    setPower(power) {
        this.set({power: clamp(power, 0, 1)});
    }

    /** @param {number} elevation */
    setElevation(elevation) {
        this.set({elevation: clamp(elevation, 0, 90)});
    }

    /**
     * @param {number} side
     * @param {number} height
     */
    setSpin(side, height) {
        const scale = this.turn.widest_tip / Math.max(Math.hypot(side, height), this.turn.widest_tip);
        this.set({side: scale * side, height: scale * height, hinted: false});
    }

    /** @param {string} cue */
    setCue(cue) {
        // A jump cue is of no use until it is raised and struck firmly. These are what the manual advises.
        const jump = {elevation: 45, power: 0.76};
        if (cue === 'jump' && this.hold.elevation === 0)
            this.set({cue, elevation: jump.elevation, power: Math.max(this.hold.power, jump.power)});
        else if (cue !== 'jump' && this.hold.cue === 'jump' && this.hold.elevation === jump.elevation)
            this.set({cue, elevation: 0});
        else
            this.set({cue});
    }

    nextCue() {
        const cues = this.turn.can_jump ? ['play', 'break', 'jump'] : ['play', 'break'];
        this.setCue(cues[(cues.indexOf(this.hold.cue) + 1) % cues.length]);
    }

    /**
     * Moves the ball in hand. While it is held, the moves add up even where it may not go.
     * @param {Point} move
     * @param {boolean} isHeld
     */
    moveBall(move, isHeld) {
        const from = (this.#isHeld && this.hold.place) || this.place;
        const sizes = [this.scene.table.length, this.scene.table.width];
        const {radius} = this.cueBall;
        const place = /** @type {Point} */ (from.map((value, axis) =>
            clamp(value + move[axis], radius, sizes[axis] - radius)));
        this.#isHeld = isHeld;
        // Until the player has aimed, the cue keeps to a ball on. Nobody breaks by aiming away from the rack.
        this.set({place, direction: this.#isOpening || this.turn.is_break ? undefined : this.hold.direction});
    }

    letGo() {
        this.#isHeld = false;
    }

    togglePlacing() {
        this.isPlacing = this.isInHand && !this.isPlacing;
        this.#onChange();
    }

    /** @param {Partial<Hold>} changes */
    call(changes) {
        this.#choice = {count: this.#count + 1, ball: undefined};
        this.set({declared: false, ...changes});
    }

    callNextBall() {
        const {callable} = this.turn;
        const called = this.hold.ball ?? this.preview?.ball ?? -1;
        if (callable.length)
            this.call({ball: callable[(callable.indexOf(called) + 1) % callable.length]});
    }

    /** Where it also aims, the straightest pocket comes first. */
    callNextPocket() {
        const ball = this.#ballToPot;
        const pockets = [...this.scene.table.pockets.keys()];
        if (ball !== undefined)
            pockets.sort((one, other) => cutFor(this, ball, one) - cutFor(this, ball, other));
        const last = ball === undefined ? this.hold.pocket ?? this.preview?.pocket : this.hold.pot?.[1];
        if (pockets.length)
            this.pickPocket(pockets[(pockets.indexOf(last ?? -1) + 1) % pockets.length]);
    }

    toggleDeclaration() {
        if (this.turn.declaration)
            this.set({declared: !this.hold.declared});
    }

    /** @param {Hold} hold */
    takeHint(hold) {
        this.#isOpening = this.isPlacing = false;
        this.#movedTo = this.#picked = undefined;
        this.call({ball: undefined, pocket: undefined, pot: undefined, ...hold});
    }
}
