// Writes an input script as text.

import { DEAD_KEY } from '../../runtime/core/events.ts';
import { SCANCODES } from './key-names.ts';
import { type Action, BUTTONS, type Script, type Step } from './script.ts';

const inverse = (table: ReadonlyMap<string, number>): Map<number, string> =>
  new Map(table.entries().map(([name, value]) => [value, name]));

const KEY_NAMES = inverse(SCANCODES);
const BUTTON_NAMES = inverse(BUTTONS);

function writeCharacter(code: number): string {
  if (code === DEAD_KEY) return 'dead';
  const char = String.fromCodePoint(code);
  const isLegible = /[\p{L}\p{N}\p{P}\p{S}]/u.test(char) && char !== '#';
  return isLegible ? char : `U+${code.toString(16).toUpperCase().padStart(4, '0')}`;
}

function writeAction(action: Action): string {
  switch (action.kind) {
    case 'move':
      return `move ${action.x} ${action.y}`;
    case 'nudge':
      return `nudge ${action.dx} ${action.dy}`;
    case 'button':
      return `${action.down ? 'down' : 'up'} ${BUTTON_NAMES.get(action.button)}`;
    case 'wheel':
      return `wheel ${action.notches}`;
    case 'key': {
      const name = KEY_NAMES.get(action.scancode);
      if (!action.down) return `keyup ${name}`;
      return action.char === undefined ? `keydown ${name}` : `keydown ${name} ${writeCharacter(action.char)}`;
    }
    case 'pad':
      return ['pad', action.pad, action.buttons, ...action.axes].join(' ');
    case 'focus':
      return action.focused ? 'focus' : 'blur';
    case 'shot':
      return `shot ${action.name}`;
    case 'lag':
      return `lag ${action.ms}`;
    case 'quit':
      return 'quit';
  }
}

function writeSteps(steps: Iterable<Step>): string {
  let position = 0;
  let text = '';
  for (const { at, action } of steps) {
    if (at > position) text += `wait ${at - position}\n`;
    position = Math.max(position, at);
    text += `${writeAction(action)}\n`;
  }
  return text;
}

export function writeScript({ seed, startTime, steps }: Script): string {
  const seedLine = seed === undefined ? '' : `seed ${seed}\n`;
  const dateLine = startTime === undefined ? '' : `date ${new Date(startTime).toISOString()}\n`;
  return seedLine + dateLine + writeSteps(steps);
}
