/** @import {Contents, Reel, Table} from '../types.js' */
import {button, element, picker, show, write} from '../dom.js';
import {showBoard} from '../scoreboard.js';
import {showGraph} from './graph.js';
import {Player} from './player.js';

/** @param {string} id */
const dataIn = id => JSON.parse(element(id).textContent);

/** @type {Contents} */
const contents = dataIn('contents');
const player = new Player();

/**
 * @param {Reel} reel
 * @param {number} index
 */
function showReview({verdict, board}, index) {
    show('review', contents.review);
    if (!contents.review || !board)
        return;
    write('grade', verdict ? `${verdict.word}.` : '');
    element('grade').className = `grade-${verdict?.grade}`;
    write('swing', verdict?.swing ?? '');
    write('reasons', verdict?.reasons ?? '');
    write('better', verdict?.better ? `Better: ${verdict.better}` : '');
    contents.review.tallies.forEach((tally, seat) => write(`tally-${seat}`, `${board.names[seat]}: ${tally}`));
    showGraph(contents.review.points, index, board.names[0], open);
}

/**
 * @param {number} index
 * @param {boolean} plays
 */
function open(index, plays = true) {
    if (index < 0 || index >= contents.headings.length)
        return;
    /** @type {Reel} */
    const reel = dataIn(`reel-${index}`);
    picker('reel').selectedIndex = index;
    button('previous').disabled = index === 0;
    button('next').disabled = index + 1 === contents.headings.length;
    write('game', reel.subtitle ?? '');
    if (reel.board)
        showBoard(reel.board, null);
    write('ruling', reel.board?.ruling ?? '');
    element('ruling').classList.toggle('foul', Boolean(reel.board?.is_foul));
    write('note', reel.note ?? '');
    showReview(reel, index);
    player.open(reel, /** @type {Table} */ (reel.table ?? contents.table), plays);
}

/** @param {number} steps */
const page = steps => open(picker('reel').selectedIndex + steps);

/** @type {Record<string, () => void>} */
const keys = {
    ' ': () => player.toggle(),
    'ArrowLeft': () => player.step(-0.02),
    'ArrowRight': () => player.step(0.02),
    'PageUp': () => page(-1),
    'PageDown': () => page(1),
};

document.title = contents.title;
write('title', contents.title);
show('players', contents.has_players);
show('pager', contents.headings.length > 1);
for (const heading of contents.headings)
    picker('reel').add(new Option(heading));
picker('reel').onchange = () => page(0);
button('previous').onclick = () => page(-1);
button('next').onclick = () => page(1);
addEventListener('keydown', event => {
    const isTaken = event.target instanceof Element
        && event.target.matches(event.key === ' ' ? 'button, select, summary, [type=checkbox]' : 'select');
    if (event.key in keys && !isTaken && !event.altKey && !event.ctrlKey && !event.metaKey) {
        event.preventDefault();
        keys[event.key]();
    }
});
show('viewer', true);
open(contents.first, false);
