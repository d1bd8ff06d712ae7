// Reads the text of an input script.

import { KB_SHIFT_FLAG, KEY_A, KEY_LSHIFT, KEY_SPACE } from '../../runtime/input/keys.ts';
import { characterOf } from '../../runtime/input/layout.ts';
import { DEAD_KEY } from '../../runtime/core/events.ts';
import { SCANCODES } from './key-names.ts';
import { type Action, BUTTONS, type Script, type Step } from './script.ts';
import { Words, lookUp } from './words.ts';

/** How long `click`, `key` and `type` hold a press, and then wait. */
const HOLD_MS = 50;

/** About ten hours of recorded play. */
const MAX_CHARACTERS = 64 * 2 ** 20;
const MAX_STEPS = 5_000_000;

class Timeline {
  readonly steps: Step[] = [];
  seed: number | undefined;
  startTime: number | undefined;
  position = 0;

  add(action: Action): void {
    if (this.steps.length === MAX_STEPS) throw new Error(`a script may have at most ${MAX_STEPS} events`);
    this.steps.push({ at: this.position, action });
  }

  /** Presses keys in order, holds them, and releases them in reverse. */
  chord(scancodes: number[], char?: number): void {
    for (const scancode of scancodes) this.add({ kind: 'key', scancode, down: true, char });
    this.position += HOLD_MS;
    for (const scancode of scancodes.toReversed()) this.add({ kind: 'key', scancode, down: false });
    this.position += HOLD_MS;
  }

  type(char: number): void {
    for (let scancode = KEY_A; scancode <= KEY_SPACE; scancode++) {
      if (characterOf(scancode, 0) === char) return this.chord([scancode]);
      if (characterOf(scancode, KB_SHIFT_FLAG) === char) return this.chord([KEY_LSHIFT, scancode]);
    }
    this.chord([0], char);
  }
}

function scancodeOf(name: string): number {
  return lookUp(SCANCODES, name.trim().toUpperCase().replace(/^KEY_/, ''), 'key');
}

function button(words: Words): number {
  return lookUp(BUTTONS, words.isEmpty ? 'left' : words.word('the button').toLowerCase(), 'button');
}

function character(words: Words): number | undefined {
  if (words.isEmpty) return undefined;
  const word = words.word('the character');
  if (word.toLowerCase() === 'dead') return DEAD_KEY;
  if (/^U\+[\da-f]{1,6}$/i.test(word)) return Number.parseInt(word.slice(2), 16);
  if (/^.$/u.test(word)) return word.codePointAt(0);
  throw new Error(`${JSON.stringify(word)} is not one character, a code such as U+00F1, or "dead"`);
}

function shotName(words: Words): string {
  const name = words.phrase("the shot's name");
  if (/[/\\:\p{Cc}]/u.test(name) || name.length > 200) {
    throw new Error(
      `a shot's name is a file name of up to 200 characters with no folder, not ${JSON.stringify(name)}`,
    );
  }
  return name;
}

function date(words: Words): number {
  const text = words.word('the date').toUpperCase();
  // Without its zone, a time would depend on the machine that reads it.
  const time = /^\d{4}-\d\d-\d\d(T[\d:.]+(Z|[+-]\d\d:\d\d))?$/.test(text) ? Date.parse(text) : Number.NaN;
  if (Number.isNaN(time)) throw new Error(`${text} is not a date like 2000-01-31 or 2000-01-31T12:00:00Z`);
  return time;
}

function move(script: Timeline, words: Words): void {
  script.add({ kind: 'move', x: words.integer('X'), y: words.integer('Y') });
}

const COMMANDS = new Map<string, (script: Timeline, words: Words) => unknown>(
  Object.entries({
    wait: (script, words) => (script.position += words.integer('the time in ms', 0)),
    move,
    down: (script, words) => script.add({ kind: 'button', button: button(words), down: true }),
    up: (script, words) => script.add({ kind: 'button', button: button(words), down: false }),
    click(script, words) {
      move(script, words);
      const pressed = button(words);
      for (const down of [true, false]) {
        script.position += HOLD_MS;
        script.add({ kind: 'button', button: pressed, down });
      }
      script.position += HOLD_MS;
    },
    wheel: (script, words) => script.add({ kind: 'wheel', notches: words.integer('the number of notches') }),
    key: (script, words) => script.chord(words.phrase('the key').split('+').map(scancodeOf)),
    keydown: (script, words) =>
      script.add({
        kind: 'key',
        scancode: scancodeOf(words.word('the key')),
        down: true,
        char: character(words),
      }),
    keyup: (script, words) =>
      script.add({ kind: 'key', scancode: scancodeOf(words.word('the key')), down: false }),
    type(script, words) {
      for (const char of words.verbatim()) script.type(char.codePointAt(0)!);
    },
    shot: (script, words) => script.add({ kind: 'shot', name: shotName(words) }),
    quit: (script) => script.add({ kind: 'quit' }),
    nudge: (script, words) => script.add({ kind: 'nudge', dx: words.integer('DX'), dy: words.integer('DY') }),
    pad(script, words) {
      const pad = words.integer("the pad's number", 0, 7);
      const buttons = words.integer('the sum of its buttons', 0);
      const axes = [];
      while (!words.isEmpty) axes.push(words.integer('an axis', -128, 128));
      script.add({ kind: 'pad', pad, buttons, axes });
    },
    focus: (script) => script.add({ kind: 'focus', focused: true }),
    blur: (script) => script.add({ kind: 'focus', focused: false }),
    lag: (script, words) => script.add({ kind: 'lag', ms: words.integer('the time in ms', 0) }),
    seed: (script, words) => (script.seed = words.integer('the seed', -(2 ** 31), 2 ** 32 - 1)),
    date: (script, words) => (script.startTime = date(words)),
  } satisfies Record<string, (script: Timeline, words: Words) => unknown>),
);

/** A script, and the position in time that its text reached. */
export interface ParsedScript extends Script {
  readonly end: number;
}

/** Reads a script. An error starts with `source` and the line's number. */
export function parseScript(text: string, source: string): ParsedScript {
  if (text.length > MAX_CHARACTERS) throw new Error(`${source}: a script may have at most 64 MB of text`);
  const script = new Timeline();
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const [, command, rest] = /^\s*(\S*)\s*(.*)$/s.exec(line)!;
    if (!command || command.startsWith('#')) continue;
    try {
      const words = new Words(rest);
      lookUp(COMMANDS, command.toLowerCase(), 'command')(script, words);
      words.end();
    } catch (cause) {
      throw new Error(`${source}:${index + 1}: ${(cause as Error).message}`, { cause });
    }
  }
  return { seed: script.seed, startTime: script.startTime, steps: script.steps, end: script.position };
}
