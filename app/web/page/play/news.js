/** @import {Scene, State} from '../types.js' */
/** @import {Match} from './match.js' */
import {element, make, show, write} from '../dom.js';
import {keptSeats, recall} from './memory.js';

/** @typedef {{question: string, answers: [string, () => unknown][]}} Card */

/** Seconds before a claim at which the players are told of it. */
const claimWarning = 60;
/** A newcomer is told how to aim for their first few shots. */
const shotsWithTips = 6;
const thinnestCut = 70; // degrees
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
        return 'Drag anywhere to move it. Then press Move ball.';
    if (aim?.hold.declared)
        return `${aim.turn.declaration} is declared. The menu has its rules.`;
    if (aim?.hold.pot && aim.cutFor(aim.hold.pot[0], aim.hold.pot[1]) > thinnestCut)
        return 'That cut is too thin. Try another pocket or ball.';
    const shots = Number(recall('shots'));
    if (!aim || shots >= shotsWithTips)
        return '';
    if (aim.turn.is_break)
        return 'Press Shoot to break, or first drag the cue ball.';
    if (aim.isInHand && !aim.hold.place)
        return 'Drag the cue ball to where you want it.';
    const hasKeys = matchMedia('(hover: hover)').matches;
    if (!aim.preview?.ghost || !aim.scene.table.pockets.length)
        return 'Drag to turn the cue, then press Shoot.';
    if (aim.hold.pot)
        return `Not in yet. Drag the yellow line${hasKeys ? ', use Shift with ← and →' : ''}, or add power.`;
    if (shots % 3 === 2)
        return hasKeys ? 'The wheel zooms. The menu lists every key.' : 'Pinch to zoom. Drag anywhere to turn the cue.';
    return hasKeys
        ? 'Click a ball, then a pocket, or press Hint. Keys: P aims at a pocket, N changes ball, Space shoots.'
        : 'Tap a ball, then a pocket. Or press Hint.';
}

/**
 * Says so if the guide shows the ball going in.
 * @param {Match} match
 */
function promiseFor({aim}) {
    const ball = aim?.scene.board.balls[aim.preview?.hit ?? -1];
    if (!ball || !aim.preview || aim.preview.drops_in === null || aim.hold.declared)
        return undefined;
    const {hit, drops_in: pocket, ...call} = aim.preview;
    if (aim.turn.calls_pocket && call.ball !== hit)
        return {text: `This pots ${ball.name}, which you have not called.`, isGood: false};
    if (aim.turn.calls_pocket && call.pocket !== pocket)
        return {text: 'You have called another pocket. Tap the green one.', isGood: false};
    return {text: `This pots ${ball.name}. Press Shoot.`, isGood: true};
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
 * What the player has to answer, if anything.
 * @param {Match} match
 * @param {Scene} scene
 * @param {State} state
 * @returns {Card | undefined}
 */
function cardFor(match, {step, board, options}, {offer, players}) {
    const {seat} = match;
    if (seat === null) {
        const own = keptSeats().find(each => each.watch === match.welcome.watch);
        const take = () => location.replace(`#${own?.token}`);
        return own && {question: 'You have a seat here.', answers: [['Take it', take]]};
    }
    if (!match.projector.isCurrent || match.isActing)
        return undefined;
    const other = players[1 - seat].name;
    const decline = () => {
        match.declinedAt = step;
        return match.act({decline: true});
    };
    // A card may cover the controls, so one that came again and again could run the player's clock down.
    if (offer && offer.seat !== seat && (match.declinedAt !== step || board.is_won)) {
        const {words, action} = offers[offer.kind];
        return {question: `${other} asks ${words}.`, answers: [['Agree', () => match.act(action)], ['No', decline]]};
    }
    if (match.hasBegun && options.length && (board.is_won || board.up === seat))
        return {question: board.question, answers: options.map(each => [each.text, () => match.act(each.action)])};
    if (match.aim)
        return undefined;
    if (match.mayClaim) {
        const claim = () => match.act({claim: true});
        return {question: `${other} has not played on.`, answers: [['Claim the match', claim]]};
    }
    if (offer?.seat === seat) {
        const withdraw = () => match.act({decline: true});
        return {question: `You have asked ${offers[offer.kind].words}.`, answers: [['Take it back', withdraw]]};
    }
    if (board.is_over) {
        const question = board.up === seat ? 'You win the match!' : board.question;
        /** @type {Card['answers']} */
        const rematch = other ? [['Rematch', () => match.act({rematch: true})]] : [];
        return {question, answers: [...rematch, ['New match', () => location.assign('./')]]};
    }
    if (!other)
        return {question: 'The other seat is still free.', answers: [['Invite a friend', () => match.showLinks()]]};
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
