import {dialog, element, make, show, write} from '../dom.js';

/** @typedef {{id: string, title: string, token: string, note: string}} Link */

/** @param {Link} link */
function rowFor({id, title, token, note}) {
    const url = `${location.origin}${location.pathname}#${token}`;
    const text = Object.assign(make('input', ''), {id, value: url, readOnly: true, title});
    const copy = make('button', id === 'invite-link' ? 'primary' : '', 'Copy');
    copy.onclick = () => {
        text.select();
        // The clipboard's newer interface is closed to a page that came unencrypted, as one on a home network does.
        copy.textContent = document.execCommand('copy') ? 'Copied' : 'Copy';
    };
    const share = make('button', '', 'Send');
    share.hidden = !('share' in navigator) || id === 'own-link';
    share.onclick = () => navigator.share({url}).catch(() => {}); // as when the person changes their mind
    return make('div', 'link', make('b', '', title), make('div', '', text, copy, share), make('small', '', note));
}

/**
 * @param {string | null} invite
 * @param {string} watch
 * @param {string | null} own
 */
export function showLinks(invite, watch, own) {
    const links = [
        {id: 'invite-link', token: invite, title: 'Invitation',
            note: 'Send this to your friend, who needs only a browser. It seats one player, within 24 hours.'},
        {id: 'watch-link', token: watch, title: 'To watch',
            note: 'Anyone with this link can watch, but cannot play or see the chat.'},
        {id: 'own-link', token: own, title: 'Your private link',
            note: 'This returns to your seat from any device. Anyone who has it can play for you.'},
    ];
    write('links-title', invite ? 'Invite your friend' : 'Links');
    element('link-list').replaceChildren(...links.flatMap(({token, ...link}) => token ? rowFor({...link, token}) : []));
    show('local-links', /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname));
    dialog('links').showModal();
}
