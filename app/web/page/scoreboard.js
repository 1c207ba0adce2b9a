/** @import {Board} from './types.js' */
import {describe, element, make, write} from './dom.js';

/**
 * Fills in the two players, the game and the row of balls.
 * @param {Board} board
 * @param {number | null} seat the reader's own
 */
export function showBoard(board, seat) {
    for (const player of [0, 1]) {
        write(`name-${player}`, board.names[player]);
        write(`score-${player}`, String(board.scores[player]));
        write(`note-${player}`, [player === seat ? 'You' : '', board.notes[player]].filter(Boolean).join(' · '));
        describe(`player-${player}`, 'current', board.up === player);
    }
    write('game', [board.title, board.race, board.summary].filter(Boolean).join(' · '));
    describe('chips', 'label', board.balls_up);
    element('chips').replaceChildren(...board.chips.map(chip => {
        const made = make('span', `chip ${chip.pattern} ${chip.is_up ? '' : 'down'}`, `${chip.number || ''}`);
        made.style.setProperty('--ball', chip.colour);
        return made;
    }));
}
