// Makes up what a user does to a scene, as an input script.

import type { Dice } from './dice.ts';
import type { Scene } from './scene.ts';

const KEYS = [
  'TAB',
  'TAB',
  'UP',
  'DOWN',
  'DOWN',
  'LEFT',
  'RIGHT',
  'HOME',
  'END',
  'PGUP',
  'PGDN',
  'ENTER',
  'SPACE',
  'DEL',
  'BACKSPACE',
  'F1',
  'F2',
];
const CHORDS = [
  'ESC',
  'ALT+A',
  'ALT+B',
  'ALT+V',
  'CTRL+LEFT',
  'CTRL+RIGHT',
  'CTRL+SHIFT+DOWN',
  'SHIFT+TAB',
  'SHIFT+UP',
  'SHIFT+PGDN',
];
const TYPED = ['a', 'b', 'c', 'v', 'y', 'apr', 'Ba', 'x y', '../', 'art'];

function point(dice: Dice, { targets }: Scene): string {
  const { x, y, w, h } = dice.oneIn(8) ? { x: 0, y: 0, w: 320, h: 200 } : dice.pick(...targets);
  // Scroll bars are on the right.
  const left = dice.oneIn(5) ? x + w - 14 : x - 2;
  return `${dice.int(Math.min(left, x + w), x + w + 1)} ${dice.int(y - 2, y + h + 1)}`;
}

function action(dice: Dice, scene: Scene): string[] {
  const at = (): string => point(dice, scene);
  const pause = (): string => `wait ${dice.int(20, 300)}`;
  const button = dice.pick('left', 'left', 'left', 'left', 'right', 'middle');
  const modifier = dice.pick('SHIFT', 'CTRL');
  // Allegro's file selector refuses what is not ASCII, and ours does not.
  const typed = scene.call === 'file_select_ex' ? TYPED : [...TYPED, 'ñ', '€'];
  const here = at();
  return dice.pick(
    [`move ${here}`],
    [`move ${here}`],
    [`click ${here} ${button}`],
    [`click ${here}`],
    [`click ${here}`, `click ${here}`],
    [`keydown ${modifier}`, `click ${here}`, `keyup ${modifier}`],
    [
      `move ${here}`,
      pause(),
      `down ${button}`,
      pause(),
      `move ${at()}`,
      pause(),
      'shot held',
      `move ${at()}`,
      pause(),
      `up ${button}`,
    ],
    [`move ${here}`, pause(), `wheel ${dice.pick(-2, -1, -1, 1, 3)}`],
    [`key ${dice.pick(...KEYS)}`],
    [`key ${dice.pick(...KEYS)}`, `key ${dice.pick(...KEYS)}`],
    [`key ${dice.pick(...CHORDS)}`],
    [`type ${dice.pick(...typed)}`],
  );
}

/** Each step ends with a shot, and with a tap on Alt, at which the players report the objects' fields. */
export function makeScript(dice: Dice, scene: Scene, steps: number): string {
  const step = (_: unknown, i: number): string[] => [
    ...action(dice, scene).map((line) => line.replace('shot held', `shot ${i}-held`)),
    `wait ${dice.pick(40, 400, 403, 1500)}`,
    `shot ${i}`,
    'key ALT',
  ];
  return [
    'wait 200',
    'shot start',
    ...Array.from({ length: steps }, step).flat(),
    'wait 5000',
    'shot end',
    'quit',
    '',
  ].join('\n');
}
