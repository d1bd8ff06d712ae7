import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseScript } from '../../hosts/script/parse.ts';
import type { Action } from '../../hosts/script/script.ts';
import { writeScript } from '../../hosts/script/write.ts';

const parse = (text: string) => parseScript(text, 'play.txt');
const CLEAN = 'wait 100\nclick 5 6 right\nkey ALT+F\ntype a b#\nkeydown LEFT\nshot one\nquit';

test('commands take the time that the reference gives them', () => {
  const { steps, end } = parse('wait 100\nclick 5 6 right\nkey CTRL+A\ntype ñ');
  expect(end).toBe(450);
  expect(steps.map(({ at, action }) => [at, ...Object.values(action)])).toEqual([
    [100, 'move', 5, 6],
    [150, 'button', 2, true],
    [200, 'button', 2, false],
    [250, 'key', 117, true, undefined],
    [250, 'key', 1, true, undefined],
    [300, 'key', 1, false],
    [300, 'key', 117, false],
    [350, 'key', 0, true, 0xf1],
    [400, 'key', 0, false],
  ]);
});

test.for([
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['CR', CLEAN.replaceAll('\n', '\r')],
  ['a BOM', `\ufeff${CLEAN}`],
  ['blank lines and comments', CLEAN.replaceAll('\n', '\n\n \t\n# note\n')],
  [
    'tabs and comments after a command',
    '\twait\t100 # ms\nclick\t5\t6\tright \nkey ALT + F # menu\ntype\ta b#\nkeydown LEFT\t\nshot one # first\nquit ',
  ],
  ['other letter case', 'WAIT 100\nClick 5 6 Right\nkey alt+f\nTYPE a b#\nKeyDown key_left\nShot one\nQUIT'],
])('a script with %s reads as a clean one', ([, text]) => {
  expect(parse(text)).toEqual(parse(CLEAN));
});

test.for([
  ['clik 1 2', 'unknown command "clik"; did you mean click?'],
  ['key ALT+ENTR', 'unknown key "ENTR"; did you mean ENTER?'],
  ['down rihgt', 'did you mean right?'],
  ['wait 1.5', 'the time in ms must be a whole number, not "1.5"'],
  ['wait -1', 'must be from 0 to'],
  ['move 3', 'Y is missing'],
  ['move 3 4 5', 'unexpected "5"'],
  ['shot', "the shot's name is missing"],
  ['shot ../up', 'with no folder'],
  ['shot C:\\up', 'with no folder'],
  ['date 1/2/2000', 'is not a date'],
  ['keydown A ab', 'is not one character'],
])('"%s" names its line and its fault', ([line, message]) => {
  expect(() => parse(`wait 1\n\n${line}`)).toThrow(/^play\.txt:3: /);
  expect(() => parse(line)).toThrow(message);
});

test('whatever is written reads back the same', async () => {
  const kind = <K extends string>(name: K) => fc.constant(name);
  const [int, scancode] = [fc.integer(), fc.integer({ min: 0, max: 126 })];
  const char = fc.oneof(fc.constant(undefined), fc.integer({ min: -1, max: 160 }), fc.nat(0x10ffff));
  const action = fc.oneof<fc.Arbitrary<Action>[]>(
    fc.record({ kind: kind('move'), x: int, y: int }),
    fc.record({ kind: kind('nudge'), dx: int, dy: int }),
    fc.record({ kind: kind('button'), button: fc.constantFrom(1, 2, 4), down: fc.boolean() }),
    fc.record({ kind: kind('wheel'), notches: int }),
    fc.record({ kind: kind('key'), scancode, down: fc.constant(true), char }),
    fc.record({ kind: kind('key'), scancode, down: fc.constant(false) }),
    fc.record({
      kind: kind('pad'),
      pad: fc.nat(7),
      buttons: fc.nat(),
      axes: fc.array(fc.integer({ min: -128, max: 128 })),
    }),
    fc.record({ kind: kind('focus'), focused: fc.boolean() }),
    fc.record({ kind: kind('lag'), ms: fc.nat() }),
    fc.record({ kind: kind('shot'), name: fc.stringMatching(/^[\w-]{1,20}$/) }),
  );
  const property = fc.property(fc.array(fc.tuple(fc.nat(50), action)), fc.nat(), (gaps, seed) => {
    let at = 0;
    const script = {
      seed,
      startTime: seed * 999,
      steps: gaps.map(([gap, action]) => ({ at: (at += gap), action })),
    };
    expect(parse(writeScript(script))).toEqual({ ...script, end: at });
  });
  await fc.assert(property, { seed: 13 });
});
