import { PALETTE, allegro_error, desktop_palette, load_bitmap } from 'mode13h';
import { beforeEach, describe, expect, test } from 'vitest';
import { Writer } from '../../../runtime/files/writer.ts';
import { loadsAs, runMutations, setUpFixtures } from './damage.ts';

let files: Record<string, Uint8Array>;
beforeEach(() => void (files = setUpFixtures()));

test('mutated fixtures load or are refused, and leak nothing', () => {
  const { loaded } = runMutations(3000, 13);
  expect(loaded).toBeGreaterThan(500);
  expect(loaded).toBeLessThan(2500);
});

test('a file that is cut short anywhere is refused', () => {
  // These end with bytes that hold nothing: the mark after a picture's last row.
  const spare: Record<string, number> = { '4-runs.bmp': 2, '8-runs.bmp': 2 };
  for (const [name, bytes] of Object.entries(files).filter(([file]) => !file.endsWith('.txt'))) {
    const whole = bytes.length - (spare[name] ?? 0);
    expect(loadsAs(name, bytes), name).toBe(true);
    for (let size = whole - 1; size >= 0; size -= size > whole - 20 ? 1 : 29) {
      // Half of an 8x16 BIOS font is an 8x8 one.
      if (name !== 'font-bios-16.fnt' || size !== 2048)
        expect(loadsAs(name, bytes.subarray(0, size)), `${name} cut to ${size}`).toBe(false);
    }
  }
});

describe('a header past the limits is refused by its claim', () => {
  const patched = (name: string, at: number, patch: Writer) =>
    Buffer.from(files[name]).fill(patch.bytes, at, at + patch.length);
  const datafile = () => new Writer().text('slh.ALL.');

  function nested(depth: number): Uint8Array {
    let list = new Writer().i32be(0);
    while (depth-- > 0)
      list = new Writer().i32be(1).text('FILE').i32be(list.length).i32be(list.length).append(list.bytes);
    return datafile().append(list.bytes).bytes;
  }

  test.for<[string, () => Uint8Array, string]>([
    ['8.bmp', () => patched('8.bmp', 18, new Writer().i32le(70_000)), '70000 columns'],
    ['8.bmp', () => patched('8.bmp', 18, new Writer().i32le(-1)), '4294967295 columns'],
    ['8.bmp', () => patched('8-runs.bmp', 18, new Writer().i32le(30_000).i32le(30_000)), '900000000 pixels'],
    ['8.tga', () => patched('32-runs.tga', 12, new Writer().i32le(-1)), '4294836225 pixels'],
    ['8.png', () => patched('8.png', 16, new Writer().i32be(50_000).i32be(50_000)), '2500000000 pixels'],
    ['a.fli', () => patched('animation.fli', 8, new Writer().i32le(-1)), '4294836225 pixels'],
    ['a.dat', () => datafile().i32be(2e9).bytes, '2000000000 objects'],
    [
      'a.dat',
      () => datafile().i32be(1).text('DATA').i32be(0).i32be(-2e9).bytes,
      '2000000000 bytes in a chunk',
    ],
    ['a.dat', () => nested(1000), '65 levels of nesting'],
  ])('%s %#', ([name, make, claim]) => {
    expect(loadsAs(name, make())).toBe(false);
    expect(allegro_error).toContain(`it claims ${claim}, and the limit is`);
  });

  test('but 63 nested datafiles load', () => expect(loadsAs('a.dat', nested(63))).toBe(true));
});

test('a failed load leaves the palette alone', () => {
  loadsAs('8.pcx', files['8.pcx'].subarray(0, -1));
  const pal = PALETTE(desktop_palette);
  expect(load_bitmap('damaged-8.pcx', pal)).toBeNull();
  expect(pal).toEqual(PALETTE(desktop_palette));
});
