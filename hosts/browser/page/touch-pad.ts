// The on-screen pad of a touch screen: the arrow keys under one thumb, and a few keys under the other.

import type { InputEvent } from '../../../runtime/core/events.ts';
import { KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_UP } from '../../../runtime/input/keys.ts';
import type { PadButtons } from '../protocol.ts';
import { element, mount } from './dom.ts';

const STYLES = `
nav { display: none; position: fixed; inset: auto 16px 16px; justify-content: space-between; align-items: end;
  pointer-events: none }
nav span { display: flex; flex-wrap: wrap-reverse; justify-content: end; gap: 12px }
nav div { display: grid; place-items: center; flex: none; width: 68px; aspect-ratio: 1; border-radius: 50%;
  background: #fff4; color: #fff; pointer-events: auto }
nav .arrows { width: 144px; border-radius: 0;
  clip-path: polygon(33% 0, 67% 0, 100% 33%, 100% 67%, 67% 100%, 33% 100%, 0 67%, 0 33%);
  background: linear-gradient(#fff3 0 0) 50% / 34% 100% no-repeat, linear-gradient(#fff3 0 0) 50% / 100% 34% no-repeat, #fff2 }
nav [aria-pressed=true] { filter: brightness(.6) }
@media (any-pointer: coarse) { nav { display: flex } }
`;

/** How far from the middle of the arrows a thumb must be, as a share of their width. */
const DEAD_ZONE = 0.15;

/** Gives the keys held by a thumb at a point, which is measured from the middle, in widths. */
type KeysAt = (x: number, y: number) => number[];

function arrowsAt(x: number, y: number): number[] {
  const along = (offset: number, less: number, more: number): number[] =>
    Math.abs(offset) < DEAD_ZONE ? [] : [offset < 0 ? less : more];
  return [...along(x, KEY_LEFT, KEY_RIGHT), ...along(y, KEY_UP, KEY_DOWN)];
}

export function showTouchPad(buttons: PadButtons, send: (event: InputEvent) => void): void {
  function control(className: string, label: string, keysAt: KeysAt): HTMLElement {
    const made = element('div', { className, role: 'button' }, label);
    let held = new Set<number>();
    const hold = (keys: Set<number>): void => {
      for (const scancode of held.symmetricDifference(keys)) {
        send({ kind: 'key', scancode, down: keys.has(scancode) });
      }
      held = keys;
      made.ariaPressed = String(keys.size > 0);
    };
    made.onpointerdown = made.onpointermove = ({ buttons: pressed, clientX, clientY }) => {
      const { x, y, width, height } = made.getBoundingClientRect();
      hold(new Set(pressed ? keysAt((clientX - x) / width - 0.5, (clientY - y) / height - 0.5) : []));
    };
    made.onpointerup = made.onpointercancel = made.onpointerleave = () => hold(new Set());
    made.oncontextmenu = (event) => event.preventDefault();
    return made;
  }

  const keys = buttons.map(([scancode, label]) => control('key', label, () => [scancode]));
  mount(element('style', {}, STYLES));
  mount(element('nav', {}, control('arrows', '', arrowsAt), element('span', {}, ...keys)));
}
