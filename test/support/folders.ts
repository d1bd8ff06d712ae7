// Folders for the tests and the benchmark. Nothing here needs vitest.

import { type DisposableTempDir, mkdtempDisposableSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeFile } from '../../tools/common/write-file.ts';

/** The contents of some files, by their paths from a folder. */
export type Files = Record<string, string | Uint8Array>;

/** The project's own folder. */
export const ROOT = join(import.meta.dirname, '../..');

export function writeFiles(folder: string, files: Files): void {
  for (const [name, contents] of Object.entries(files)) writeFile(join(folder, name), contents);
}

/** A temporary folder with these files in it. */
export function disposableFolder(files: Files = {}): DisposableTempDir {
  const folder = mkdtempDisposableSync(join(realpathSync(tmpdir()), 'mode13h-test-'));
  writeFiles(folder.path, files);
  return folder;
}
