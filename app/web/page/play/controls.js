/** @import {Aim} from './aim.js' */
import {button, describe, dialog, element, field, make, show, write} from '../dom.js';
import {distance} from '../table/pen.js';

/** Millimetres that the aim moves at the ball that it is on, for each pixel of the wheel. */
const wheelGearing = 0.25;
/** Radii past the ring within which the tip snaps back to it, so that the most spin that is safe is easy to find. */
const ringCatch = 0.1;
const cues = ['play', 'break', 'jump'];

/**
 * @param {HTMLElement} control
 * @param {(event: PointerEvent, last: PointerEvent, box: DOMRect) => void} follow
 */
function watchDrags(control, follow) {
    /** @type {PointerEvent | undefined} */
    let last;
    control.addEventListener('pointerdown', event => {
        control.setPointerCapture(event.pointerId);
        follow(last = event, event, control.getBoundingClientRect());
    });
    control.addEventListener('pointermove', event => {
        if (last && event.pointerId === last.pointerId && control.hasPointerCapture(event.pointerId)) {
            follow(event, last, control.getBoundingClientRect());
            last = event;
        }
    });
}

/** The power bar, the wheel, the spin dial and the calls. */
export class Controls {
    #roll = 0;

    /** @param {() => Aim | undefined} aimOf */
    constructor(aimOf) {
        watchDrags(element('power'), (event, _, box) => aimOf()?.setPower((box.bottom - event.clientY) / box.height));
        watchDrags(element('wheel'), (event, last, box) => {
            const aim = aimOf();
            const move = box.width > box.height ? event.clientX - last.clientX : event.clientY - last.clientY;
            if (!aim || move === 0)
                return;
            // With no ghost ball to go by, it is geared for a ball a metre away.
            const range = aim.preview?.ghost ? Math.max(0.3, distance(aim.place, aim.preview.ghost)) : 1;
            element('wheel').style.setProperty('--roll', `${this.#roll += move}px`);
            aim.turnBy(-move * wheelGearing / 1000 / range * 180 / Math.PI);
        });
        watchDrags(element('dial'), (event, _, box) => {
            const aim = aimOf();
            const side = 2 * (event.clientX - box.left) / box.width - 1;
            const height = 1 - 2 * (event.clientY - box.top) / box.height;
            const [offset, safe] = [Math.hypot(side, height), aim?.turn.safe_tip ?? 0];
            const scale = offset > safe && offset < safe + ringCatch ? safe / offset : 1;
            aim?.setSpin(scale * side, scale * height);
        });
        field('elevation').oninput = () => aimOf()?.setElevation(field('elevation').valueAsNumber);
        for (const cue of cues)
            button(`cue-${cue}`).onclick = () => aimOf()?.setCue(cue);
        button('centre').onclick = () => aimOf()?.set({side: 0, height: 0, elevation: 0, hinted: false});
        button('open-spin').onclick = () => dialog('spin').showModal();
        button('call-ball').onclick = () => aimOf()?.callNextBall();
        button('call-pocket').onclick = () => aimOf()?.callNextPocket();
        button('declare').onclick = () => aimOf()?.toggleDeclaration();
        button('move-ball').onclick = () => aimOf()?.togglePlacing();
    }

    /** @param {Aim | undefined} aim */
    show(aim) {
        for (const id of ['power', 'wheel'])
            describe(id, 'disabled', !aim);
        button('open-spin').disabled = button('shoot').disabled = !aim;
        this.#showCalls(aim);
        if (!aim) {
            dialog('spin').close();
            return;
        }
        const {direction, power} = aim.stroke;
        describe('wheel', 'valuenow', direction.toFixed(2));
        describe('power', 'valuenow', (100 * power).toFixed(0));
        element('power').style.setProperty('--power', String(power));
        if (!element('paces').hasChildNodes()) {
            element('paces').append(...aim.turn.paces.map(pace => {
                const mark = make('span', '', pace.name);
                mark.style.setProperty('--power', String(pace.power));
                return mark;
            }));
        }
        this.#showSpin(aim);
    }

    /** @param {Aim} aim */
    #showSpin(aim) {
        const steep = 10; // degrees: below this, the cue has only risen to clear a rail
        const {side, height, elevation} = aim.stroke;
        for (const mark of [element('spin-mark'), element('dial-mark')]) {
            mark.style.setProperty('--side', String(side));
            mark.style.setProperty('--height', String(height));
        }
        element('dial').style.setProperty('--safe', String(aim.turn.safe_tip));
        describe('dial', 'label', `The tip is ${side.toFixed(2)} radii right and ${height.toFixed(2)} up.`);
        const isRisky = Math.hypot(side, height) > aim.turn.safe_tip + 1e-6;
        write('spin-note',
            isRisky ? 'Outside the ring, the tip may slip off.' : 'Drag the dot to where the tip will strike.');
        element('spin-note').classList.toggle('foul', isRisky);
        write('spin-label',
            aim.hold.cue === 'jump' ? 'Jump cue' : elevation >= steep ? `Spin ${elevation.toFixed(0)}°` : 'Spin');
        const isLifted = elevation > aim.hold.elevation + 0.5;
        write('elevation-label', `Cue raised ${elevation.toFixed(0)}°${isLifted ? ', to clear' : ''}`);
        field('elevation').value = String(aim.hold.elevation);
        for (const cue of cues)
            describe(`cue-${cue}`, 'pressed', cue === aim.hold.cue);
        show('cue-jump', aim.turn.can_jump);
    }

    /** @param {Aim | undefined} aim */
    #showCalls(aim) {
        const calls = aim && !aim.hold.declared;
        show('call-ball', calls && aim.turn.callable.length);
        show('call-pocket', calls && aim.turn.calls_pocket);
        show('declare', aim?.turn.declaration);
        show('move-ball', aim?.isInHand);
        if (!aim)
            return;
        write('call-ball', `Call: ${aim.scene.board.balls[aim.preview?.ball ?? -1]?.name ?? '…'}`);
        // The table may lie either way on the screen, so the ring shows the pocket better than its name would.
        describe('call-pocket', 'label', `Pocket: ${aim.scene.table.pockets[aim.preview?.pocket ?? -1]?.name ?? '…'}`);
        write('declare', aim.turn.declaration);
        describe('declare', 'pressed', Boolean(aim.hold.declared));
        describe('move-ball', 'pressed', aim.isPlacing);
    }
}
