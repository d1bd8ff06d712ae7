import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
import * as al from 'mode13h';
import { expect, test } from 'vitest';
import { decodePng, encodePng } from '../../../tools/runner/png.ts';
import { checkGolden } from '../../../tools/testing/golden.ts';
import { toShot } from '../../../tools/testing/picture.ts';
import { scratchFolder } from '../../support/scratch.ts';

/** A 4x3 picture in two colours, with `change` made to its bytes. */
function picture(change: (rgba: Uint8Array) => unknown = () => {}) {
  const rgba = Uint8Array.from({ length: 48 }, (_, at) => (at % 4 === 3 || at % 8 === 0 ? 255 : 0));
  change(rgba);
  return { w: 4, h: 3, rgba };
}

const goldenFile = (bytes = encodePng(picture())) => join(scratchFolder({ 'a.png': bytes }), 'a.png');

function failure(actual: ReturnType<typeof picture>, path = goldenFile()) {
  const verdict = checkGolden(actual, path, 'new', '-u');
  if (verdict.kind !== 'failed') throw new Error(`It ${verdict.kind}`);
  return verdict;
}

test('one step in one channel fails, saying where, and leaves three images', () => {
  const path = goldenFile();
  const before = readFileSync(path);
  const { message, images } = failure(
    picture((rgba) => rgba[24]--),
    path,
  );
  expect(message).toContain(
    '1 pixel differs of 12, within (2, 1)-(2, 1).\nThe first is at (2, 1): expected #ff0000, got #fe0000.',
  );
  expect(message).not.toContain('palette');
  for (const image of Object.values(images)) expect(message).toContain(image);
  expect(decodePng(readFileSync(images.actual)).rgba[24]).toBe(254);
  expect([...decodePng(readFileSync(images.diff)).rgba.subarray(20, 28)]).toEqual([
    160, 160, 160, 255, 255, 0, 255, 255,
  ]);
  expect(readFileSync(path)).toEqual(before);

  expect(checkGolden(picture(), path, 'new', '-u').kind).toBe('matched');
  expect(existsSync(images.diff)).toBe(false);
});

test('a change of palette or of size is called that', () => {
  expect(failure(picture((rgba) => rgba.forEach((_, at) => at % 8 === 0 && rgba[at]--))).message).toContain(
    'Only the palette changed',
  );
  expect(failure({ ...picture(), w: 6, h: 2 }).message).toContain('expected 4x3, got 6x2');
});

test('a golden is written only when missing outside CI, or when updating', () => {
  const path = join(scratchFolder(), 'new', 'a.png');
  const changed = picture((rgba) => rgba[0]--);
  const kinds = (
    [
      ['none', picture()],
      ['new', picture()],
      ['new', changed],
      ['all', changed],
      ['none', changed],
    ] as const
  ).map(([update, shot]) => checkGolden(shot, path, update, '-u').kind);
  expect(kinds).toEqual(['failed', 'added', 'failed', 'updated', 'matched']);
});

test('a golden may be encoded in any way', () => {
  const { w: width, h: height, rgba } = picture();
  const indexes = Uint8Array.from({ length: 12 }, (_, at) => at % 2);
  for (const file of [
    encode({ width, height, data: rgba }),
    encode({ width, height, data: Uint16Array.from(rgba, (value) => value * 257), depth: 16 }),
    encode({
      width,
      height,
      data: indexes,
      channels: 1,
      palette: [
        [255, 0, 0],
        [0, 0, 0],
      ],
    }),
  ]) {
    expect(checkGolden(picture(), goldenFile(file), 'none', '-u').kind).toBe('matched');
  }
});

test('a damaged golden is an error, and is not overwritten even when updating', () => {
  const whole = encodePng(picture());
  const path = goldenFile();
  for (let at = 0; at < whole.length; at++) {
    for (const damaged of [
      whole.subarray(0, at),
      Uint8Array.from(whole, (byte, index) => (index === at ? byte ^ 1 : byte)),
    ]) {
      writeFileSync(path, damaged);
      expect(() => checkGolden(picture(), path, 'all', '-u'), `at ${at}`).toThrow('is damaged');
      expect(readFileSync(path).equals(damaged)).toBe(true);
    }
  }
});

test('before there is a palette, a bitmap is seen through the default one', () => {
  al.allegro_init();
  const bmp = al.create_bitmap(1, 1);
  al.clear_to_color(bmp, 4);
  expect([...toShot(bmp).rgba, al.getr8(4)]).toEqual([170, 0, 0, 255, 0]);
});

test('a bitmap is seen through the current palette, and anything else is refused', () => {
  al.allegro_init();
  al.set_color(1, al.RGB(63, 0, 1));
  const bmp = al.create_bitmap(1, 1);
  al.clear_to_color(bmp, 1);
  expect([...toShot(bmp).rgba]).toEqual([255, 0, 4, 255]);
  expect(() => toShot(undefined!)).toThrow("is the shot's name spelt as in the script?");
});
