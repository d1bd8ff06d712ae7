// Writes docs/api and docs/coverage.md from the source: `node tools/docs/main.ts`.

import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { coveragePage } from './coverage.ts';
import { ROOT, readExports } from './exports.ts';
import { referencePages } from './reference.ts';

/** The text of each generated page, by its full path. */
export function generateDocs(): Map<string, string> {
  const exports = readExports();
  const pages = new Map([[join(ROOT, 'docs/coverage.md'), coveragePage(exports)]]);
  for (const [name, text] of referencePages(exports)) pages.set(join(ROOT, 'docs/api', name), text);
  return pages;
}

if (import.meta.main) {
  const pages = generateDocs();
  rmSync(join(ROOT, 'docs/api'), { recursive: true, force: true });
  mkdirSync(join(ROOT, 'docs/api'));
  for (const [path, text] of pages) writeFileSync(path, text);
}
