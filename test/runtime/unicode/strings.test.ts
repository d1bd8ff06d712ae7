import * as al from 'mode13h';
import { expect, test } from 'vitest';

test('ustrtok splits at any separator and skips empty words', () => {
  const words = [al.ustrtok(', uno😀dos ,', ' ,😀'), ...[1, 2, 3].map(() => al.ustrtok(null, ' ,😀'))];
  expect(words).toEqual(['uno', 'dos', null, null]);
});

test('ustrtok_r leaves the rest after one separator', () => {
  const rest = { value: null };
  expect([al.ustrtok_r('a=b=c', '=', rest), al.ustrtok_r(null, ';', rest)]).toEqual(['a', 'b=c']);
});

test('a change of case never changes the number of characters', () => {
  expect([al.ustrupr('straße ñ'), al.ustrlwr('İΣ')]).toEqual(['STRAßE Ñ', 'iσ']);
});

test('an impossible base is an error number', () => {
  expect([al.ustrtol('10', null, 1), al.allegro_errno.value]).toEqual([0, al.EINVAL]);
});

test('an encoding is noted, and changes no string', () => {
  al.set_uformat(al.U_ASCII);
  expect([al.get_uformat(), al.uconvert_ascii('ñΩ'), al.uconvert_toascii('ñΩ😀')]).toEqual([
    al.AL_ID('A', 'S', 'C', '8'),
    'ñΩ',
    'ñ^^',
  ]);
});
