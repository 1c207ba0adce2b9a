/** @import {Point} from '../types.js' */
/** @import {Hand} from '../table/gestures.js' */
/** @import {Stage} from '../table/stage.js' */
/** @import {Aim} from './aim.js' */
import {bearing, distance} from '../table/pen.js';

// Pixels within which a pointer has touched something.
const [fingerReach, mouseReach] = [22, 4];
/** Pixels. Nearer to the cue ball than this, a drag would spin the cue wildly. */
const shortestLever = 90;
/** A finger turns the cue by less than it goes round the ball, which makes aim finer and takes it off the line. */
const fingerGearing = 0.5;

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
        this.#holdsBall = Boolean(aim?.isInHand && (aim.isPlacing
            || distance(this.#stage.view.toTable(at), aim.place) < aim.cueBall.radius + this.#reach));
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
        const swept = (bearing(aim.place, after) - bearing(aim.place, before) + 540) % 360 - 180;
        const lever = Math.min(1, distance(aim.place, after) * view.scale / shortestLever);
        aim.turnBy(swept * lever * (this.#isFinger ? fingerGearing : 1));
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
        if (aim.turn.calls_pocket && pocketGap < Math.min(nearest.gap, this.#reach))
            aim.call({pocket: pocketGaps.indexOf(pocketGap)});
        else if (nearest.gap > this.#reach)
            aim.aimAt(point);
        else if (nearest.ball !== aim.cueBall)
            aim.aimAt(nearest.centre);
    }
}
