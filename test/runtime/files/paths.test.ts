import {
  FALSE,
  F_READ,
  F_WRITE,
  TRUE,
  allegro_error,
  canonicalize_filename,
  exists,
  for_each_file_ex,
  pack_fclose,
  pack_fgets,
  pack_fopen,
  pack_fputs,
} from 'mode13h';
import { expect, test, vi } from 'vitest';
import { changeFolder, resolvePath } from '../../../runtime/files/paths.ts';
import { useDisk } from '../../support/memory-disk.ts';

const read = (path: string) => {
  const f = pack_fopen(path, F_READ);
  return f && pack_fgets(f);
};

function write(path: string, text: string) {
  const f = pack_fopen(path, F_WRITE)!;
  pack_fputs(text, f);
  pack_fclose(f);
}

test.for([
  'DATA\\TITLE.PCX',
  'C:\\DATA\\TITLE.PCX',
  'c:data/Title.pcx',
  '.\\data\\\\..\\Data\\title.pcx',
  '../../data/title.pcx',
])('%s finds data/title.pcx', (path) => {
  useDisk({ 'data/title.pcx': 'found' });
  expect(read(path)).toBe('found');
});

test('an exact match wins, and otherwise the error names both', () => {
  useDisk({ 'data/Title.pcx': 'one', 'data/title.pcx': 'two' });
  expect(['data/Title.pcx', 'DATA/title.pcx', 'data/TITLE.PCX'].map(read)).toEqual(['one', 'two', null]);
  expect(allegro_error).toContain('/data/Title.pcx and /data/title.pcx differ only by case');
});

test('a write replaces the file that a read would find, and a new file keeps its spelling', () => {
  const disk = useDisk({ 'saves/one.sav': '' });
  write('SAVES\\ONE.SAV', '');
  write('SAVES\\Two.sav', '');
  expect(disk.list('/saves').map(({ name }) => name)).toEqual(['one.sav', 'Two.sav']);
});

test('relative paths start from the current folder', () => {
  useDisk({ 'a/b/c': '' });
  changeFolder('A\\B');
  const seen = [resolvePath('C'), canonicalize_filename('../x')];
  changeFolder('\\');
  expect(seen).toEqual(['/a/b/c', '/a/x']);
});

test.for(['', 'a\0', 'a/b', 'folder'])('%j opens nothing', (path) => {
  useDisk({ a: 'text', 'folder/a': '' });
  expect(pack_fopen(path, F_READ)).toBeNull();
});

test('a search takes a DOS pattern, and gives paths that open', () => {
  useDisk({ 'maps/b.map': 'B', 'maps/A.MAP': 'A', 'maps/c.txt': '' });
  const found: (string | null)[] = [];
  for_each_file_ex('MAPS\\*.MAP', 0, 0, (path) => void found.push(path, read(path)), null);
  expect(found).toEqual(['MAPS\\A.MAP', 'A', 'MAPS\\b.map', 'B']);
});

test('a pattern of many stars does not take exponential time', () => {
  useDisk({ ['a'.repeat(200)]: '' });
  expect([`${'*a'.repeat(40)}b`, '*a'.repeat(40)].map(exists)).toEqual([FALSE, TRUE]);
});

test('filling a folder lists a bounded number of names for each file, and still finds any case', () => {
  const list = vi.spyOn(useDisk(), 'list');
  for (let i = 0; i < 3000; i++) write(`frame${i}`, String(i));
  expect(list.mock.results.reduce((sum, { value }) => sum + value.length, 0)).toBeLessThan(3000 * 150);
  expect(['FRAME0', 'FRAME2999', 'FRAME3000'].map(read)).toEqual(['0', '2999', null]);
});
