import type { InputEvent } from '../../../runtime/core/events.ts';
import { FULL_TILT } from '../../../runtime/core/machine.ts';

const POLL_MS = 8;

/** A stick at rest reads up to this much. */
const DEAD_ZONE = 0.15;

function stateOf({ index, buttons, axes }: Gamepad): InputEvent {
  return {
    kind: 'pad',
    pad: index,
    buttons: buttons.slice(0, 31).reduce((bits, { pressed }, bit) => bits | (Number(pressed) << bit), 0),
    axes: axes.map((tilt) => (Math.abs(tilt) < DEAD_ZONE ? 0 : Math.round(tilt * FULL_TILT))),
  };
}

/** Sends each change of a gamepad, until told to stop. Browsers have no event for one, so it polls. */
export function watchGamepads(send: (event: InputEvent) => void, signal: AbortSignal): void {
  const states = new Map<number, string>();
  let timer: number | undefined;

  function poll(): void {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    for (const pad of pads) {
      const state = stateOf(pad);
      const text = JSON.stringify(state);
      if (text !== states.get(pad.index)) send(state);
      states.set(pad.index, text);
    }
    clearTimeout(timer);
    if (pads.length > 0) timer = setTimeout(poll, POLL_MS);
  }

  function letGo({ gamepad }: GamepadEvent): void {
    states.delete(gamepad.index);
    send({ kind: 'pad', pad: gamepad.index, buttons: 0, axes: gamepad.axes.map(() => 0) });
  }

  addEventListener('gamepadconnected', poll, { signal });
  addEventListener('gamepaddisconnected', letGo, { signal });
  signal.addEventListener('abort', () => clearTimeout(timer));
  poll();
}
