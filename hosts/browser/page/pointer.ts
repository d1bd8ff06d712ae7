// The mouse, and a finger or pen in its place.

import type { InputEvent } from '../../../runtime/core/events.ts';

/** Left, right and middle: the DOM numbers their bits as Allegro does. */
const BUTTONS = [1, 2, 4];

/** What one notch of a wheel scrolls by, in each `deltaMode`: pixels, lines and pages. */
const NOTCH = [100, 3, 1];

const clamp = (value: number, size: number): number => Math.max(0, Math.min(size - 1, Math.floor(value)));

/** Sends what the pointer does on a canvas. Gives a function to say whether a click should lock it. */
export function watchPointer(
  canvas: HTMLCanvasElement,
  send: (event: InputEvent) => void,
): (isWanted: boolean) => void {
  let heldButtons = 0;
  let scrolled = 0;
  let wantsLock = false;

  function setButtons(buttons: number): void {
    for (const button of BUTTONS) {
      if ((buttons ^ heldButtons) & button) send({ kind: 'button', button, down: (buttons & button) !== 0 });
    }
    heldButtons = buttons;
  }

  function follow(event: PointerEvent): void {
    if (!event.isPrimary) return;
    if (document.pointerLockElement) {
      const [dx, dy] = [Math.round(event.movementX), Math.round(event.movementY)];
      if (dx || dy) send({ kind: 'nudge', dx, dy });
    } else {
      const box = canvas.getBoundingClientRect();
      const x = clamp(((event.clientX - box.left) * canvas.width) / box.width, canvas.width);
      const y = clamp(((event.clientY - box.top) * canvas.height) / box.height, canvas.height);
      send({ kind: 'move', x, y });
    }
    setButtons(event.buttons);
  }

  canvas.onpointerdown = (event) => {
    follow(event);
    if (!document.pointerLockElement) canvas.setPointerCapture(event.pointerId);
  };
  canvas.onpointermove = canvas.onpointerup = canvas.onpointerleave = follow;
  canvas.onpointercancel = () => setButtons(0);
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onclick = ({ pointerType }) => {
    // A refusal, as just after Esc has freed the pointer, only means that it takes another click.
    if (wantsLock && pointerType !== 'touch') canvas.requestPointerLock().catch(() => {});
  };
  canvas.onwheel = (event) => {
    event.preventDefault();
    // Firefox gives pixels unless the mode is read first.
    const notch = NOTCH[event.deltaMode];
    const turn = -event.deltaY / notch;
    // A wheel sends about a notch at a time, and a touchpad sends crumbs that add up.
    scrolled += Math.round(turn) || turn;
    const notches = Math.trunc(scrolled);
    scrolled -= notches;
    if (notches) send({ kind: 'wheel', notches });
  };
  addEventListener('blur', () => setButtons(0));
  return (isWanted) => {
    wantsLock = isWanted;
    if (!isWanted && document.pointerLockElement) document.exitPointerLock();
  };
}
