/** @import {Hold, Message, State, Welcome} from '../types.js' */
/** @import {Connection} from './connection.js' */
import {button, dialog, element, show, write} from '../dom.js';
import {showBoard} from '../scoreboard.js';
import {watchGestures} from '../table/gestures.js';
import {Speaker} from '../table/sound.js';
import {Aim} from './aim.js';
import {Chat} from './chat.js';
import {Controls} from './controls.js';
import {watchKeys} from './keys.js';
import {showLinks} from './links.js';
import {keepSeat, recall, remember} from './memory.js';
import {chosenGuide, setUpMenu} from './menu.js';
import {showNews} from './news.js';
import {now, Projector} from './projector.js';
import {TableHand} from './table_hand.js';
import {TablePicture} from './table_picture.js';

/** Milliseconds for which a remark stays. */
const remarkTime = 7000;
/** Players who skip shots outrun a watcher, who jumps to the live table once this many scenes are waiting. */
const watcherBacklog = 2;

/** One seat at a match, or a watcher's place. It passes what the server says to the parts that show it. */
export class Match {
    speaker = new Speaker();
    projector = new Projector(this.speaker, () => this.update());
    /** Whether an action is on its way. */
    isActing = false;
    /** The step at which the player last said no to an offer. */
    declinedAt = -1;
    /** @type {{text: string, isCalm: boolean, hold?: Hold} | undefined} */
    remark;

    #token;
    #picture = new TablePicture(this.projector);
    #controls = new Controls(() => this.aim);
    #chat;
    /** @type {Aim | undefined} */
    #aim;
    /** @type {State | undefined} */
    #state;
    #stateAt = 0;
    #isHinting = false;
    #remarkTimer = 0;
    /** @type {unknown} */
    #shownBoard;

    /**
     * @param {Connection} connection
     * @param {Welcome} welcome
     * @param {string} token
     */
    constructor(connection, welcome, token) {
        this.connection = connection;
        this.welcome = welcome;
        this.seat = welcome.seat;
        this.#token = token;
        this.#chat = new Chat(connection, this.seat, welcome.watch);
        element('match').classList.toggle('is-watching', this.seat === null);
        const {stage} = this.#picture;
        watchGestures(stage, new TableHand(stage, () => this.aim));
        watchKeys(() => this.aim, stage);
        setUpMenu(this);
        button('shoot').onclick = () => this.#shoot();
        button('hint').onclick = () => this.#askForHint();
        button('skip').onclick = () => this.projector.skip();
        button('extend').onclick = () => this.act({extend: true});
        setInterval(() => this.#showNews(), 250);
        if (welcome.invite)
            this.showLinks();
    }

    /** The shot that the player is lining up, if they can play one now. */
    get aim() {
        return this.projector.isCurrent && this.hasBegun && !this.isActing ? this.#aim : undefined;
    }

    /** In a match over days, the host need not wait for the guest. */
    get hasBegun() {
        return Boolean(this.#state?.players[1].name) || this.welcome.terms.turn_days > 0;
    }

    get mayClaim() {
        return this.seat !== null && (this.#state?.players[this.seat].claim_in ?? Infinity) <= this.stateAge;
    }

    /** Seconds since the server last said how the match stands. */
    get stateAge() {
        return now() - this.#stateAt;
    }

    showLinks() {
        const invite = this.#state?.players[1].name ? null : this.welcome.invite;
        showLinks(invite, this.welcome.watch, this.seat === null ? null : this.#token);
    }

    /** @param {object} action */
    async act(action) {
        if (this.isActing || !this.projector.scene)
            return;
        this.isActing = true;
        this.remark = undefined;
        this.update();
        const refusal = await this.connection.request({type: 'act', after: this.projector.scene.step, action});
        this.isActing = false;
        if (refusal)
            this.#say(refusal.message, false);
        this.update();
    }

    /** @param {Message} message */
    take(message) {
        const isForAim = 'after' in message && message.after === this.#aim?.scene.step;
        if (message.type === 'scene') {
            if (this.seat === null && this.projector.backlog >= watcherBacklog)
                this.projector.skip();
            this.projector.take(message);
        } else if (message.type === 'state') {
            this.#takeState(message);
        } else if (message.type === 'preview' && isForAim) {
            this.#aim?.take(message);
        } else if (message.type === 'hint' && isForAim && this.aim) {
            this.aim.takeHint(message.hold);
            this.#say(`${message.advice} Press Shoot.`, true);
        } else if (message.type === 'aim') {
            this.#picture.lineUp = message;
            this.#picture.redraw();
        } else if (message.type === 'chat') {
            const name = this.#state?.players[message.seat].name ?? '';
            if (this.#chat.take(message, name))
                this.#say(`${name}: ${message.text}`, true);
        }
    }

    update() {
        const {scene, showing} = this.projector;
        if (!scene)
            return;
        if (scene.step !== this.#aim?.scene.step) {
            // The player may have been looking away, and the other's shots would soon take the ruling's place.
            if (this.#aim && scene.timed_out) {
                clearTimeout(this.#remarkTimer);
                this.remark = {text: 'You ran out of time, which is a foul.', isCalm: false};
            }
            const send = this.connection.send.bind(this.connection);
            this.#aim = scene.turn && scene.board.up === this.seat
                ? new Aim(scene, scene.turn, chosenGuide(), send, () => this.update())
                : undefined;
        }
        // Once the cue has moved, a hint's advice is stale, and would hide any warning about the new shot.
        if (this.remark?.isCalm && this.remark.hold && this.remark.hold !== this.#aim?.hold)
            this.remark = undefined;
        if (this.#shownBoard !== scene.board)
            showBoard(this.#shownBoard = scene.board, this.seat);
        const {stage} = this.#picture;
        if (showing && stage.view.zoom > 1)
            stage.zoom(0, [0, 0]);
        this.#picture.aim = this.projector.isCurrent ? this.#aim : undefined;
        this.#picture.redraw();
        this.#controls.show(this.aim);
        show('skip', showing);
        show('hint', !showing && scene.turn?.has_hint);
        button('hint').disabled = !this.aim || this.#isHinting;
        write('hint', this.#isHinting ? '…' : 'Hint');
        this.#showNews();
    }

    #showNews() {
        if (this.projector.scene && this.#state)
            showNews(this, this.projector.scene, this.#state);
    }

    /** @param {State} state */
    #takeState(state) {
        const guest = state.players[1].name;
        if (guest && this.#state && !this.#state.players[1].name) {
            dialog('links').close();
            this.#say(`${guest} has sat down.`, true);
        }
        const asked = this.#state?.offer;
        if (asked?.seat === this.seat && !state.offer && state.step === this.#state?.step && !this.isActing)
            this.#say(`${state.players[1 - asked.seat].name} has said no.`, true);
        this.#state = state;
        this.#stateAt = now();
        if (this.seat !== null) {
            const title = `${this.projector.scene?.board.title}: ${state.players[0].name} v ${guest ?? 'a free seat'}`;
            keepSeat({token: this.#token, name: state.players[this.seat].name ?? '', watch: this.welcome.watch, title});
        }
        // The link may have been down, or somebody may have come who has not seen the cue.
        this.#aim?.ask();
        this.update();
    }

    /**
     * @param {string} text
     * @param {boolean} isCalm
     */
    #say(text, isCalm) {
        this.remark = {text, isCalm, hold: this.#aim?.hold};
        clearTimeout(this.#remarkTimer);
        this.#remarkTimer = setTimeout(() => this.remark = undefined, remarkTime);
    }

    #shoot() {
        if (!this.aim)
            return;
        remember('shots', String(Number(recall('shots')) + 1));
        void this.act({play: this.aim.hold});
    }

    async #askForHint() {
        this.#isHinting = true;
        this.update();
        const refusal = await this.connection.request({type: 'hint', after: this.projector.scene?.step});
        this.#isHinting = false;
        if (refusal)
            this.#say(refusal.message, false);
        this.update();
    }
}
