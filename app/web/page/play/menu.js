/** @import {Scene} from '../types.js' */
/** @import {Match} from './match.js' */
import {button, dialog, element, field, make, picker, show, write} from '../dom.js';
import {recall, remember} from './memory.js';

/** The guide that the player has chosen, which counts only in a casual match. */
export const chosenGuide = () => picker('guide').value;

/**
 * @param {Match} match
 * @param {Scene} scene
 */
function fillMenu(match, scene) {
    const {board, turn} = scene;
    const isPlaying = match.seat !== null && match.projector.isCurrent;
    write('menu-title', [board.title, board.race, board.summary].filter(Boolean).join(' · '));
    element('rulings').replaceChildren(...match.projector.rulings.map(ruling => make('p', '', ruling)));
    write('rules', scene.rules);
    show('replay', match.projector.lastShot && match.projector.isCurrent);
    show('undo', isPlaying && scene.may_undo);
    show('stalemate', isPlaying && scene.may_rack_again);
    show('claim', isPlaying && match.mayClaim);
    show('concede', isPlaying && !board.is_won);
    show('resign', isPlaying && !board.is_over);
    show('guide-row', match.seat !== null && turn?.chooses_guide);
}

/** @param {Match} match */
export function setUpMenu(match) {
    button('open-menu').onclick = () => {
        if (match.projector.scene)
            fillMenu(match, match.projector.scene);
        dialog('menu').showModal();
    };
    const tasks = {
        'open-links': () => match.showLinks(),
        'replay': () => match.projector.replay(),
        'undo': () => match.act({undo: true}),
        'stalemate': () => match.act({stalemate: true}),
        'leave': () => location.assign('./'),
        'claim': () => match.act({claim: true}),
        'concede': () => confirm('Give up this rack?') && match.act({concede: true}),
        'resign': () => confirm('Give up the whole match?') && match.act({resign: true}),
    };
    for (const [id, task] of Object.entries(tasks)) {
        button(id).onclick = () => {
            dialog('menu').close();
            void task();
        };
    }

    picker('guide').value = recall('guide') ?? 'ghost_ball';
    picker('guide').onchange = () => {
        remember('guide', chosenGuide());
        match.aim?.set({guide: chosenGuide()});
    };
    match.speaker.isOn = field('sound').checked = recall('sound') !== 'false';
    field('sound').onchange = () => {
        match.speaker.isOn = field('sound').checked;
        match.speaker.stop();
        remember('sound', String(match.speaker.isOn));
    };

    // A tap beside a dialog closes it, as on a phone's own.
    for (const each of document.querySelectorAll('dialog')) {
        each.addEventListener('pointerdown', ({clientX: x, clientY: y, target}) => {
            const box = each.getBoundingClientRect();
            if (target === each && (x < box.left || x > box.right || y < box.top || y > box.bottom))
                each.close();
        });
    }
}
