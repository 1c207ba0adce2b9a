/** @import {Choice, Game} from '../types.js' */
/** @import {Opening} from './connection.js' */
import {element, field, make, picker, show, write} from '../dom.js';
import {newToken} from './connection.js';
import {keptSeats, recall, remember} from './memory.js';

/** The pickers whose choices hold for every game, and are remembered. */
const remembered = ['choose-game', 'choose-level', 'choose-aids', 'choose-clock', 'choose-lag', 'choose-breaks'];

/**
 * @param {string} id
 * @param {Choice[]} choices
 */
function offer(id, choices) {
    picker(id).replaceChildren(...choices.map(choice => new Option(choice.title, choice.id)));
}

/** @param {Game} game */
function showGame(game) {
    write('game-summary', game.summary);
    offer('choose-table', game.tables);
    field('choose-race').value = String(game.race);
    show('breaks-row', !game.is_for_points);
    element('house-rules').replaceChildren(...game.house_rules.map(rule => {
        const choices = make('select', '', ...rule.choices.map(title => new Option(title)));
        choices.id = `rule-${rule.id}`;
        choices.selectedIndex = Number(rule.is_usually_on);
        return make('label', '', rule.title, choices);
    }));
}

/** @param {Game} game */
function termsFor(game) {
    const pace = Number(picker('choose-clock').value); // seconds for a shot, or minus the days for a turn
    return {
        game: game.id,
        table: picker('choose-table').value,
        race_to: field('choose-race').valueAsNumber,
        aids: picker('choose-aids').value,
        turn_days: Math.max(0, -pace),
        house_rules: {
            cue_must_clear: true,
            shot_clock: Math.max(0, pace),
            lag: Boolean(picker('choose-lag').value),
            winner_breaks: !game.is_for_points && Boolean(picker('choose-breaks').value),
            ...Object.fromEntries(game.house_rules.map(rule => [rule.id, picker(`rule-${rule.id}`).selectedIndex > 0])),
        },
    };
}

function listKeptMatches() {
    const seats = keptSeats().filter(seat => seat.title);
    show('kept', seats.length);
    element('kept-list').replaceChildren(...seats.map(seat =>
        Object.assign(make('a', '', seat.title ?? ''), {href: `#${seat.token}`})));
}

/**
 * Fills in the page on which a match is made.
 * @param {(opening: Opening) => void} connect
 */
export async function showFront(connect) {
    /** @type {{games: Game[], levels: Choice[]}} */
    const {games, levels} = await (await fetch('choices.json')).json();
    const chosenGame = () => games[picker('choose-game').selectedIndex];
    offer('choose-game', games);
    offer('choose-level', levels);
    picker('choose-level').value = 'beginner';
    for (const id of remembered) {
        const last = [...picker(id).options].find(option => option.value === recall(id));
        picker(id).value = last?.value ?? picker(id).value;
    }
    field('host-name').value = recall('name') ?? '';
    picker('choose-game').onchange = () => showGame(chosenGame());
    showGame(chosenGame());
    listKeptMatches();

    element('front').onsubmit = event => {
        event.preventDefault();
        const name = field('host-name').value.trim();
        remember('name', name);
        remembered.forEach(id => remember(id, picker(id).value));
        const computer = event.submitter?.id === 'play-computer' ? picker('choose-level').value : null;
        history.pushState(null, '');
        addEventListener('popstate', () => location.reload());
        connect({type: 'create', token: newToken(), name: name || 'Player', terms: termsFor(chosenGame()), computer});
    };
}
