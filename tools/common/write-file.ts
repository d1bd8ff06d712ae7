import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** Writes a file, and makes any folders that it needs. */
export function writeFile(path: string, contents: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}

/** `writeFile`, all at once, for a file that another process may be reading. */
export function replaceFile(path: string, contents: string | Uint8Array): void {
  const draft = `${path}.${crypto.randomUUID()}`;
  writeFile(draft, contents);
  renameSync(draft, path);
}
