/** @import {Scene, State} from '../types.js' */
/** @import {Match} from './match.js' */
import {element, show, write} from '../dom.js';
import {cardFor, offers, showCard} from './card.js';
import {promiseFor, tipFor} from './tips.js';

/** Seconds before a claim at which the players are told of it. */
const claimWarning = 60;

/**
 * @param {Match} match
 * @param {Scene} scene
 */
function promptFor(match, {board}) {
    const {showing, isCurrent} = match.projector;
    if (showing)
        return 'The balls are rolling…';
    if (board.question)
        return board.is_won ? board.question : `${board.names[board.up]} has a choice`;
    const who = board.up === match.seat && isCurrent ? 'Your shot' : `${board.names[board.up]} to play`;
    return [who, board.target, match.aim?.isInHand ? 'Ball in hand' : ''].filter(Boolean).join(' · ');
}

/**
 * What is wrong with the link or the players, if anything.
 * @param {Match} match
 * @param {State} state
 */
function troubleFor(match, {players, offer}) {
    if (!match.connection.isUp)
        return `The connection is lost. Reconnecting…${match.isActing ? ' Your move will be sent then.' : ''}`;
    const claims = players.map(player => Math.ceil((player.claim_in ?? Infinity) - match.stateAge));
    const away = players.find((player, seat) => player.name && !player.connected && seat !== match.seat);
    const absence = away ? `${away.name} is not connected. ` : '';
    if (match.seat === null)
        return players[1].name ? absence : 'The other seat is still free.';
    const [own, theirs] = [claims[match.seat], claims[1 - match.seat]];
    if (own <= claimWarning)
        return `${absence}You can claim the match ${own > 0 ? `in ${own} s` : 'from the menu'}.`;
    if (offer?.seat === match.seat && match.aim)
        return `You have asked ${offers[offer.kind].words}.`;
    const when = theirs > 0 ? `within ${theirs} s` : 'now';
    if (theirs <= claimWarning)
        return `Play ${when}, or ${players[1 - match.seat].name} can claim the match.`;
    const hour = 3600;
    if (theirs > hour && theirs < Infinity)
        return `Your turn is due in ${Math.floor(theirs / hour)} h.`;
    return absence;
}

/**
 * @param {Match} match
 * @param {State} state
 */
function showClock(match, {clock, players, turn}) {
    const short = 10; // seconds
    const isRunning = clock && match.projector.isCurrent;
    show('clock', isRunning);
    show('extend', isRunning && match.aim && turn !== null && !players[turn].extended);
    if (!clock)
        return;
    const left = Math.max(0, Math.ceil(clock.left - Math.max(0, match.stateAge - clock.starts_in)));
    write('clock', String(left));
    element('clock').classList.toggle('is-short', left <= short);
}

/**
 * Writes all the words around the table.
 * @param {Match} match
 * @param {Scene} scene
 * @param {State} state
 */
export function showNews(match, scene, state) {
    const {board} = scene;
    const warning = (match.connection.isUp ? match.aim?.preview?.warning : '') || troubleFor(match, state);
    const isRuled = scene.timed_out && board.up !== match.seat; // so the ruling says what the remark would
    const remark = match.connection.isUp && !isRuled ? match.remark : undefined;
    const card = cardFor(match, scene, state);
    const watchers = match.seat === null ? 'You are watching.' : '';
    write('prompt', promptFor(match, scene));
    const alert = remark?.text ?? warning;
    const promise = alert ? undefined : promiseFor(match);
    write('alert', promise?.text ?? alert);
    element('alert').className = promise?.isGood ? 'is-good' : remark?.isCalm ? 'is-calm' : '';
    // The ruling before a shot stays while that plays. A page that came in on the shot has only the one after it.
    const {showing} = match.projector;
    write('ruling', !showing ? board.ruling : showing.next.step === scene.step ? '' : `Before: ${board.ruling}`);
    element('ruling').className = showing ? 'quiet' : board.is_foul ? 'foul' : '';
    write('tip', watchers || (card || alert || promise ? '' : tipFor(match)));
    showClock(match, state);
    showCard(card);
    document.title = `${match.aim ? 'Your shot · ' : ''}${board.names.join(' v ')} · Baize`;
}
