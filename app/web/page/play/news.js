/** @import {Scene, State} from '../types.js' */
/** @import {Match} from './match.js' */
import {element, make, show, write} from '../dom.js';
import {keptSeats, recall} from './memory.js';

/** @typedef {{question: string, answers: [string, () => unknown][]}} Card */

/** Seconds before a claim at which the players are told of it. */
const claimWarning = 60;
/** A newcomer is told how to aim for their first few shots. */
const shotsWithTips = 5;
const offers = {
    undo: {words: 'to undo the last move', action: {undo: true}},
    stalemate: {words: 'for a stalemate, and a new rack', action: {stalemate: true}},
    rematch: {words: 'for a rematch', action: {rematch: true}},
};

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

/** @param {Match} match */
function tipFor({aim}) {
    if (aim?.isPlacing)
        return 'Drag anywhere to move the cue ball, then press Move ball again.';
    if (!aim || Number(recall('shots')) >= shotsWithTips)
        return '';
    if (aim.turn.is_break)
        return 'Press Shoot to break. You may drag the cue ball first.';
    return aim.turn.has_hint
        ? 'Tap a ball, then drag until its line finds a pocket. Or press Hint.'
        : 'Tap a ball, then drag to adjust your aim.';
}

/**
 * What is wrong with the link or the players, if anything.
 * @param {Match} match
 * @param {State} state
 */
function troubleFor(match, {players}) {
    if (!match.connection.isUp)
        return `The connection is lost. Reconnecting…${match.isActing ? ' Your move will be sent then.' : ''}`;
    const claims = players.map(player => Math.ceil((player.claim_in ?? Infinity) - match.stateAge));
    const away = players.find((player, seat) => player.name && !player.connected && seat !== match.seat);
    const absence = away ? `${away.name} is not connected. ` : '';
    if (match.seat === null)
        return players[1].name ? absence : 'The other seat is still free.';
    const [own, theirs] = [claims[match.seat], claims[1 - match.seat]];
    if (own > 0 && own <= claimWarning)
        return `${absence}You can claim the match in ${own} s.`;
    const when = theirs > 0 ? `within ${theirs} s` : 'now';
    if (theirs <= claimWarning)
        return `Play ${when}, or ${players[1 - match.seat].name} can claim the match.`;
    const hour = 3600;
    if (theirs > hour && theirs < Infinity)
        return `Your turn is due in ${Math.floor(theirs / hour)} h.`;
    return absence;
}

/**
 * What the player has to answer, if anything.
 * @param {Match} match
 * @param {Scene} scene
 * @param {State} state
 * @returns {Card | undefined}
 */
function cardFor(match, {board, options}, {offer, players}) {
    const {seat} = match;
    if (seat === null) {
        const own = keptSeats().find(each => each.watch === match.welcome.watch);
        const take = () => location.replace(`#${own?.token}`);
        return own && {question: 'You have a seat here.', answers: [['Take it', take]]};
    }
    if (!match.projector.isCurrent || match.isActing)
        return undefined;
    const other = players[1 - seat].name;
    const claim = () => match.act({claim: true});
    const decline = () => match.act({decline: true});
    if ((players[seat].claim_in ?? Infinity) <= match.stateAge && !match.aim)
        return {question: `${other} has not played on.`, answers: [['Claim the match', claim]]};
    if (offer?.seat === seat)
        return {question: `You have asked ${offers[offer.kind].words}.`, answers: [['Take it back', decline]]};
    if (offer) {
        const {words, action} = offers[offer.kind];
        return {question: `${other} asks ${words}.`, answers: [['Agree', () => match.act(action)], ['No', decline]]};
    }
    if (board.is_over) {
        const question = board.up === seat ? 'You win the match!' : board.question;
        /** @type {Card['answers']} */
        const rematch = other ? [['Rematch', () => match.act({rematch: true})]] : [];
        return {question, answers: [...rematch, ['New match', () => location.assign('./')]]};
    }
    if (!other)
        return {question: 'The other seat is still free.', answers: [['Invite a friend', () => match.showLinks()]]};
    if (options.length && (board.is_won || board.up === seat))
        return {question: board.question, answers: options.map(each => [each.text, () => match.act(each.action)])};
    return undefined;
}

/** @param {Card | undefined} card */
function showCard(card) {
    const key = JSON.stringify(card ?? null);
    show('card', card);
    write('question', card?.question ?? '');
    // The buttons stay while their words do, so that a press is not lost to a redraw.
    if (element('card').dataset.key !== key) {
        element('card').dataset.key = key;
        element('answers').replaceChildren(...(card?.answers ?? []).map(([text], index) =>
            make('button', index === 0 ? 'primary' : '', text)));
    }
    element('answers').querySelectorAll('button').forEach((each, index) =>
        each.onclick = () => void card?.answers[index][1]());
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
    const remark = match.connection.isUp ? match.remark : undefined;
    const card = cardFor(match, scene, state);
    const watchers = match.seat === null ? 'You are watching.' : '';
    write('prompt', promptFor(match, scene));
    write('alert', remark?.text ?? warning);
    element('alert').classList.toggle('is-calm', Boolean(remark?.isCalm));
    write('ruling', match.projector.showing ? '' : board.ruling);
    element('ruling').classList.toggle('foul', board.is_foul);
    write('tip', watchers || (card ? '' : tipFor(match)));
    showClock(match, state);
    showCard(card);
    document.title = `${match.aim ? 'Your shot · ' : ''}${board.names.join(' v ')} · Baize`;
}
