/** @import {Scene, State} from '../types.js' */
/** @import {Match} from './match.js' */
import {element, make, show, write} from '../dom.js';
import {keptSeats} from './memory.js';

/** @typedef {{question: string, answers: [string, () => unknown][]}} Card */

export const offers = {
    undo: {words: 'to undo the last move', action: {undo: true}},
    stalemate: {words: 'for a stalemate, and a new rack', action: {stalemate: true}},
    rematch: {words: 'for a rematch', action: {rematch: true}},
};

/**
 * What the player has to answer, if anything.
 * @param {Match} match
 * @param {Scene} scene
 * @param {State} state
 * @returns {Card | undefined}
 */
export function cardFor(match, {step, board, options}, {offer, players}) {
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
export function showCard(card) {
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
