/** @import {Point, Table} from '../types.js' */
import {clamp} from '../dom.js';

/** Metres of rail that are drawn. A real rail is wider, but a phone has no room for it. */
export const shownRail = 0.145;
const closestZoom = 5;

/** Which part of the table fills a box on the screen. Places on the screen are in CSS pixels from the box's corner. */
export class View {
    width = 0;
    height = 0;
    /** Pixels for each metre. */
    scale = 1;
    zoom = 1;
    /** Whether the table runs up the screen, with its head at the bottom. */
    isUpright = false;
    /** @type {Point} */
    centre = [0, 0];

    /**
     * Fits the table to the box, and keeps a zoomed view from leaving it.
     * @param {Table} table
     */
    fit(table) {
        if (this.width === 0 || this.height === 0) // as in a notebook's cell that is not yet shown
            return;
        const [long, short] = [table.length + 2 * shownRail, table.width + 2 * shownRail];
        const lying = Math.min(this.width / long, this.height / short);
        const standing = Math.min(this.height / long, this.width / short);
        this.isUpright = standing > lying;
        this.zoom = clamp(this.zoom, 1, closestZoom);
        this.scale = this.zoom * Math.max(lying, standing);
        const seen = this.isUpright ? [this.height, this.width] : [this.width, this.height];
        [table.length, table.width].forEach((size, axis) => {
            const slack = Math.max(0, size / 2 + shownRail - seen[axis] / this.scale / 2);
            this.centre[axis] = clamp(this.centre[axis], size / 2 - slack, size / 2 + slack);
        });
    }

    /**
     * Turns a move on the screen into one on the table.
     * @param {Point} move
     * @returns {Point}
     */
    wayOf([right, down]) {
        return this.isUpright ? [-down / this.scale, -right / this.scale] : [right / this.scale, -down / this.scale];
    }

    /**
     * @param {Point} place
     * @returns {Point}
     */
    toTable([x, y]) {
        const way = this.wayOf([x - this.width / 2, y - this.height / 2]);
        return [this.centre[0] + way[0], this.centre[1] + way[1]];
    }

    /**
     * @param {Point} point
     * @returns {Point}
     */
    toScreen([x, y]) {
        const [along, across] = [this.scale * (x - this.centre[0]), this.scale * (y - this.centre[1])];
        const [right, up] = this.isUpright ? [-across, along] : [along, across];
        return [this.width / 2 + right, this.height / 2 - up];
    }

    /**
     * Has the canvas take its coordinates in metres on the table.
     * @param {CanvasRenderingContext2D} pen
     * @param {number} density the canvas's pixels for each CSS pixel
     */
    applyTo(pen, density) {
        const unit = density * this.scale;
        const [x, y] = this.toScreen([0, 0]);
        if (this.isUpright)
            pen.setTransform(0, -unit, -unit, 0, density * x, density * y);
        else
            pen.setTransform(unit, 0, 0, -unit, density * x, density * y);
    }
}
