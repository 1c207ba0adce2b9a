/** @import {Invitation} from '../types.js' */
/** @import {Opening} from './connection.js' */
import {element, field, make, show, write} from '../dom.js';
import {Connection, isPassing, newToken} from './connection.js';
import {showFront} from './front.js';
import {Match} from './match.js';
import {forgetSeat, keepSeat, keptSeats, recall, remember} from './memory.js';

const unreachable = 'The match cannot be reached. Still trying… '
    + 'If the server goes by a name, whoever runs it must give that name with --origin.';

/** @param {'notice' | 'front' | 'doorway' | 'match'} shown */
function turnTo(shown) {
    for (const page of ['notice', 'front', 'doorway', 'match'])
        show(page, page === shown);
}

/**
 * @param {string} text
 * @param {boolean} isFinal
 */
function showNotice(text, isFinal) {
    document.querySelectorAll('dialog').forEach(each => each.close());
    write('notice-text', text);
    show('notice-home', isFinal);
    turnTo('notice');
}

/**
 * @param {Invitation} invitation
 * @param {string} invite
 */
function showDoorway(invitation, invite) {
    write('inviter', invitation.host);
    element('terms').replaceChildren(
        ...invitation.words.flatMap(row => [make('dt', '', row.label), make('dd', '', row.value)]));
    show('unencrypted', !isSecureContext);
    field('guest-name').value = recall('name') ?? '';
    element('doorway').onsubmit = event => {
        event.preventDefault();
        remember('name', field('guest-name').value.trim());
        // It is kept first, so that the invitation leads back to the seat even if the answer is lost.
        const seat = {token: newToken(), name: field('guest-name').value.trim() || 'Guest', invite};
        keepSeat(seat);
        connect({type: 'sit', ...seat});
    };
    turnTo('doorway');
    element('sit').focus({preventScroll: true}); // and not the name, for which a phone would bring up its keyboard
}

/** @param {Opening} opening */
function connect(opening) {
    const {token} = opening;
    showNotice('Connecting…', false);
    const connection = new Connection(opening);
    /** @type {Match | undefined} */
    let match;
    connection.onChange = () => {
        if (match)
            match.update();
        else if (connection.failures > 2)
            showNotice(unreachable, false);
    };
    connection.onMessage = message => {
        if (message.type === 'invitation') {
            showDoorway(message, token);
        } else if (message.type === 'refused') {
            if (message.code === 'unknown_link' || (opening.type === 'sit' && !match && !isPassing(message)))
                forgetSeat(token);
            const advice = message.code === 'invitation_used' ? ' Or open this link in the browser that you used.' : '';
            showNotice(message.message + advice, true);
        } else if (message.type === 'welcome' && !match) {
            // People pass on what is in the address bar, so that only watches. The tab's history keeps the seat.
            history.replaceState({token}, '', `#${message.watch}`);
            match = new Match(connection, message, token);
            turnTo('match');
        } else {
            match?.take(message);
        }
    };
}

async function start() {
    // Another link to the same server changes only what follows the #, and would not load the page again.
    addEventListener('hashchange', () => location.reload());
    // A chat program may take the stop at the end of a sentence for part of the link.
    const token = history.state?.token ?? location.hash.slice(1).replace(/[^\w-]+$/, '');
    const invited = keptSeats().find(seat => seat.invite === token);
    if (invited) {
        connect(invited.watch ? {type: 'join', token: invited.token} : {type: 'sit', ...invited});
    } else if (/^[\w-]{32}$/.test(token)) {
        connect({type: 'join', token});
    } else if (token) {
        showNotice('This link is not whole. Ask for it again, and open all of it.', true);
    } else {
        await showFront(connect);
        turnTo('front');
    }
}

start().catch(() => showNotice('The server did not answer. Try again in a moment.', true));
