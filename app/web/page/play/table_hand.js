/** @import {Point} from '../types.js' */
/** @import {Hand} from '../table/gestures.js' */
/** @import {Stage} from '../table/stage.js' */
/** @import {Aim} from './aim.js' */
import {clamp} from '../dom.js';
import {bearing, degree, distance, turnBetween} from '../table/pen.js';

// Pixels within which a pointer has touched something.
const [fingerReach, mouseReach] = [22, 4];
/** Pixels. Nearer to the cue ball than this, a drag would spin the cue wildly. */
const shortestLever = 90;
/** A finger turns the cue by less than it goes round the ball, which makes aim finer and takes it off the line. */
const fingerGearing = 0.5;
/** Pixels in one move, below which a drag is taken for a careful one, and turns the cue by less still. */
const carefulMove = 6;
/** Degrees between the line to a ball and the way that it is sent. Much further, and the cue ball would miss it. */
const widestCut = 75;

/**
 * What a pointer does on the table. A finger moves the cue and the ball from wherever it is, so it need never cover
 * either, or what they are aimed at.
 * @implements {Hand}
 */
export class TableHand {
    #stage;
    #aimOf;
    #isFinger = false;
    #holdsBall = false;
    /**
     * The ball whose line is held, and the way that it would be sent.
     * @type {{at: Point, way: number} | undefined}
     */
    #line;

    /**
     * @param {Stage} stage
     * @param {() => Aim | undefined} aimOf
     */
    constructor(stage, aimOf) {
        this.#stage = stage;
        this.#aimOf = aimOf;
    }

    get #reach() {
        return (this.#isFinger ? fingerReach : mouseReach) * this.#stage.pixel;
    }

    /**
     * @param {Point} at
     * @param {boolean} isFinger
     */
    press(at, isFinger) {
        const aim = this.#aimOf();
        this.#isFinger = isFinger;
        const point = this.#stage.view.toTable(at);
        this.#holdsBall = Boolean(aim?.isInHand
            && (aim.isPlacing || distance(point, aim.place) < aim.cueBall.radius + this.#reach));
        this.#line = undefined;
        const [ghost, hit] = [aim?.preview?.ghost, aim?.scene.board.balls[aim.preview?.hit ?? -1]?.at];
        if (!ghost || !hit)
            return;
        const way = bearing(ghost, hit);
        const aside = turnBetween(way, bearing(hit, point)) * degree;
        const [along, across] = [Math.cos(aside), Math.sin(aside)].map(share => share * distance(hit, point));
        if (along > this.#reach && Math.abs(across) < fingerReach * this.#stage.pixel)
            this.#line = {at: hit, way};
    }

    /**
     * Turns the cue so that the held line swings as the pointer does, which is the other way.
     * @param {Aim} aim
     * @param {{at: Point, way: number}} line
     * @param {number} swept
     */
    #steer(aim, line, swept) {
        const apart = 2 * aim.cueBall.radius;
        const aimFor = () => bearing(aim.place,
            [line.at[0] - apart * Math.cos(line.way * degree), line.at[1] - apart * Math.sin(line.way * degree)]);
        const [before, straight] = [aimFor(), bearing(aim.place, line.at)];
        line.way = straight + clamp(turnBetween(straight, line.way + swept), -widestCut, widestCut);
        aim.turnBy(turnBetween(before, aimFor()));
    }

    /**
     * @param {Point} from
     * @param {Point} to
     */
    drag(from, to) {
        const aim = this.#aimOf();
        const {view} = this.#stage;
        if (!aim)
            return;
        if (this.#holdsBall && aim.isInHand) {
            aim.moveBall(view.wayOf([to[0] - from[0], to[1] - from[1]]), true);
            return;
        }
        const [before, after] = [view.toTable(from), view.toTable(to)];
        const pivot = this.#line?.at ?? aim.place;
        const lever = Math.min(1, distance(pivot, after) * view.scale / shortestLever);
        const swept = lever * turnBetween(bearing(pivot, before), bearing(pivot, after));
        if (this.#line)
            this.#steer(aim, this.#line, swept);
        else
            aim.turnBy(swept * clamp(distance(from, to) / carefulMove, 0.25, 1) * (this.#isFinger ? fingerGearing : 1));
    }

    /**
     * @param {Point} at
     * @param {boolean} isTap
     */
    release(at, isTap) {
        const aim = this.#aimOf();
        aim?.letGo();
        if (!aim || !isTap)
            return;
        const point = this.#stage.view.toTable(at);
        if (aim.isPlacing) {
            aim.moveBall([point[0] - aim.place[0], point[1] - aim.place[1]], false);
            return;
        }
        const {board, table} = aim.scene;
        const [nearest] = board.balls
            .flatMap(ball => {
                const centre = ball === aim.cueBall ? aim.place : ball.at;
                return centre ? [{ball, centre, gap: distance(point, centre) - ball.radius}] : [];
            })
            .sort((one, other) => one.gap - other.gap);
        const pocketGaps = table.pockets.map(each => distance(point, each.center) - each.radius);
        const pocketGap = Math.min(...pocketGaps);
        if (pocketGap < Math.min(nearest.gap, this.#reach) && aim.pickPocket(pocketGaps.indexOf(pocketGap)))
            return;
        if (nearest.gap > this.#reach)
            aim.aimAt(point);
        else if (nearest.ball !== aim.cueBall)
            aim.pickBall(board.balls.indexOf(nearest.ball));
    }
}
