import { chmodSync, readFileSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FolderDisk } from '../../hosts/headless/folder-disk.ts';
import type { Disk, DiskError } from '../../runtime/core/disk.ts';
import { LayeredDisk } from '../../runtime/core/layered-disk.ts';
import { scratchFolder } from '../support/scratch.ts';

const bytes = Uint8Array.of(1, 2, 3);

test('no path or link leads out of the folder', () => {
  const outer = scratchFolder({
    'secret.txt': 'secret',
    'disk/inside.txt': 'in',
    'disk-too/secret.txt': 'secret',
  });
  const root = join(outer, 'disk');
  symlinkSync('../secret.txt', join(root, 'file-link'));
  symlinkSync('..', join(root, 'folder-link'));
  symlinkSync('../new.txt', join(root, 'dangling'));
  symlinkSync('inside.txt', join(root, 'good-link'));
  const disk = new FolderDisk(root);

  for (const path of [
    '/../secret.txt',
    '/../disk-too/secret.txt',
    '/file-link',
    '/folder-link/secret.txt',
    '/dangling',
  ]) {
    expect(disk.stat(path), path).toBeUndefined();
    expect(() => disk.read(path), path).toThrow(path);
    expect(() => disk.write(path, bytes), path).toThrow(path);
  }
  expect(() => disk.list('/folder-link')).toThrow('outside');
  expect(() => disk.makeFolder('/folder-link/made')).toThrow('outside');
  expect(() => disk.remove('/folder-link/secret.txt')).toThrow('outside');
  expect(
    disk
      .list('/')
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['good-link', 'inside.txt']);
  expect(disk.read('/good-link')).toEqual(new TextEncoder().encode('in'));
  expect(readdirSync(outer).sort()).toEqual(['disk', 'disk-too', 'secret.txt']);
  expect(readFileSync(join(outer, 'secret.txt'), 'utf8')).toBe('secret');
});

test('a write keeps the permissions of the file that it replaces, and respects them', () => {
  const root = scratchFolder({ private: 'a', locked: 'b' });
  chmodSync(join(root, 'private'), 0o600);
  chmodSync(join(root, 'locked'), 0o444);
  const disk = new FolderDisk(root);
  disk.write('/private', bytes);
  expect(statSync(join(root, 'private')).mode & 0o777).toBe(0o600);
  expect(() => disk.write('/locked', bytes)).toThrow('/locked: permission denied');
  expect(readdirSync(root).sort()).toEqual(['locked', 'private']);
});

test('a layer behaves as a real folder does, and leaves the folder beneath alone', async () => {
  const OPERATIONS: Record<string, (disk: Disk, path: string) => unknown> = {
    stat: (disk, path) => disk.stat(path)?.isFolder,
    list: (disk, path) =>
      disk
        .list(path)
        .map(({ name, isFolder }) => `${name} ${isFolder}`)
        .sort(),
    read: (disk, path) => disk.read(path),
    write: (disk, path) => disk.write(path, bytes),
    remove: (disk, path) => disk.remove(path),
    makeFolder: (disk, path) => disk.makeFolder(path),
  };
  function outcome(disk: Disk, [operation, path]: [string, string]) {
    try {
      return OPERATIONS[operation](disk, path);
    } catch (error) {
      // Which of the two a path through a file gives depends on what looks at it first.
      return (error as DiskError).code.replace('ENOTDIR', 'ENOENT');
    }
  }
  const files = { a: 'one', 'b/a': 'two' };
  const beneath = scratchFolder(files);
  const step = fc.tuple(
    fc.constantFrom(...Object.keys(OPERATIONS)),
    fc.constantFrom('/', '/a', '/b', '/c', '/a/a', '/b/a', '/c/a'),
  );
  const property = fc.property(fc.array(step, { maxLength: 30, size: 'max' }), (steps) => {
    const [real, layered] = [
      new FolderDisk(scratchFolder(files)),
      new LayeredDisk(new FolderDisk(beneath), { clock: () => 0 }),
    ];
    for (const each of steps) expect(outcome(layered, each)).toEqual(outcome(real, each));
  });
  await fc.assert(property, { seed: 13 });
  expect(readdirSync(beneath, { recursive: true, encoding: 'utf8' }).sort()).toEqual(['a', 'b', 'b/a']);
});
