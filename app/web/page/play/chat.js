/** @import {ChatLine} from '../types.js' */
/** @import {Connection} from './connection.js' */
import {button, dialog, element, field, make, show, write} from '../dom.js';
import {recall, remember} from './memory.js';

export class Chat {
    #seat;
    #lastLine = 0;
    #unread = 0;
    #readKey;

    /**
     * @param {Connection} connection
     * @param {number | null} seat
     * @param {string} watch the seat's token for watchers, under which it remembers what has been read
     */
    constructor(connection, seat, watch) {
        this.#seat = seat;
        this.#readKey = watch;
        show('open-chat', seat !== null);
        field('mute').checked = recall('mute') === 'true';
        field('mute').onchange = () => remember('mute', String(field('mute').checked));
        button('open-chat').onclick = () => {
            dialog('chat').showModal();
            this.#markRead();
        };
        element('say').onsubmit = async event => {
            event.preventDefault();
            const text = field('line').value.trim();
            if (!text)
                return;
            field('line').value = '';
            const refusal = await connection.request({type: 'say', text});
            write('chat-refusal', refusal?.message ?? '');
            if (refusal)
                field('line').value ||= text;
        };
    }

    /**
     * Returns whether the line is one to bring to the player's notice.
     * @param {ChatLine} line
     * @param {string} name
     */
    take({line, seat, text}, name) {
        if (line <= this.#lastLine)
            return false;
        this.#lastLine = line;
        const isTheirs = seat !== this.#seat;
        element('lines').append(
            make('p', isTheirs ? 'theirs' : '', make('bdi', '', name), ': ', make('bdi', '', text)));
        if (dialog('chat').open)
            this.#markRead();
        const [key, read] = (recall('read') ?? '').split(' ');
        const isRead = key === this.#readKey && line <= Number(read);
        if (!isTheirs || isRead || dialog('chat').open || field('mute').checked)
            return false;
        write('unread', String(++this.#unread));
        show('unread', true);
        return true;
    }

    #markRead() {
        this.#unread = 0;
        show('unread', false);
        remember('read', `${this.#readKey} ${this.#lastLine}`);
        element('lines').scrollTop = element('lines').scrollHeight;
    }
}
