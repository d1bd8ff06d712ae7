import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as library from '../../../index.ts';
import { readExports } from '../../../tools/docs/exports.ts';
import { generateDocs } from '../../../tools/docs/main.ts';

const exports = readExports();

test('every export is found, and has a doc comment', () => {
  const names = new Set([...Object.keys(library), ...exports.keys()]);
  expect([...names].filter((name) => !exports.get(name)?.docs.length)).toEqual([]);
});

test('the generated pages are up to date: run `node tools/docs/main.ts`', () => {
  for (const [path, text] of generateDocs()) expect(readFileSync(path, 'utf8'), path).toBe(text);
});
