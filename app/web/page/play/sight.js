// Rough geometry, which only puts the choices that a key steps through in a helpful order.

/** @import {Aim} from './aim.js' */
import {bearing, degree, distance, turnBetween} from '../table/pen.js';

/**
 * Whether another ball lies in the way of a full hit on this one.
 * @param {Aim} aim
 * @param {number} ball
 */
export function isHidden(aim, ball) {
    const {balls} = aim.scene.board;
    const target = balls[ball].at ?? aim.place;
    return balls.some(({at, radius}, other) => {
        if (!at || other === ball || other === aim.turn.cue_ball)
            return false;
        const aside = turnBetween(bearing(aim.place, target), bearing(aim.place, at)) * degree;
        const range = distance(aim.place, at);
        return Math.cos(aside) > 0 && range < distance(aim.place, target)
            && range * Math.abs(Math.sin(aside)) < radius + aim.cueBall.radius;
    });
}

/**
 * Roughly how far a ball must be cut to go to a pocket, in degrees.
 * @param {Aim} aim
 * @param {number} ball
 * @param {number} pocket
 */
export function cutFor(aim, ball, pocket) {
    const at = aim.scene.board.balls[ball].at ?? aim.place;
    return Math.abs(turnBetween(bearing(aim.place, at), bearing(at, aim.scene.table.pockets[pocket].center)));
}
