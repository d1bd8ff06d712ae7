// Holds a picture against its golden file. The matcher and `assertGolden` differ only in who asks.

import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { replaceFile } from '../common/write-file.ts';
import { decodePng, encodePng } from '../runner/png.ts';
import type { Shot } from '../runner/protocol.ts';
import { findDifference } from './difference.ts';

/** Which goldens may be written, in vitest's words: those that differ too, only missing ones, or none. */
export type Update = 'all' | 'new' | 'none';

export type Verdict =
  | { readonly kind: 'matched' | 'added' | 'updated' }
  | { readonly kind: 'failed'; readonly message: string; readonly images: Readonly<Record<string, string>> };

/** The pictures of a failure go in this folder beside the golden. It ignores itself in git. */
const FAILURES = '__diffs__';
const ROLES = ['expected', 'actual', 'diff'] as const;

function save(path: string, shot: Shot): void {
  replaceFile(path, encodePng(shot));
}

function failurePath(golden: string, role: string): string {
  return join(dirname(golden), FAILURES, `${basename(golden, '.png')}.${role}.png`);
}

function fail(golden: string, cause: string, shots: Partial<Record<(typeof ROLES)[number], Shot>>): Verdict {
  const images = Object.fromEntries(Object.keys(shots).map((role) => [role, failurePath(golden, role)]));
  for (const [role, shot] of Object.entries(shots)) save(images[role], shot);
  writeFileSync(join(dirname(golden), FAILURES, '.gitignore'), '*\n');
  const list = Object.entries(images).map(([role, path]) => `  ${`${role}:`.padEnd(9)} ${path}`);
  return { kind: 'failed', message: [cause, ...list].join('\n'), images };
}

function readGolden(path: string): Shot {
  try {
    return decodePng(readFileSync(path));
  } catch (cause) {
    throw new Error(
      `The golden ${path} is damaged (${(cause as Error).message}). Restore it, or delete it to have it made again.`,
      { cause },
    );
  }
}

/** Whether a picture equals its golden. Nothing is written. */
export function equalsGolden(actual: Shot, path: string): boolean {
  return !findDifference(readGolden(path), actual);
}

export function checkGolden(actual: Shot, path: string, update: Update, updateFlag: string): Verdict {
  for (const role of ROLES) rmSync(failurePath(path, role), { force: true });
  if (!existsSync(path)) {
    if (update === 'none')
      return fail(path, `The golden ${path} is missing, and none is written in CI.`, { actual });
    save(path, actual);
    return { kind: 'added' };
  }
  const expected = readGolden(path);
  const difference = findDifference(expected, actual);
  if (!difference) return { kind: 'matched' };
  if (update === 'all') {
    save(path, actual);
    return { kind: 'updated' };
  }
  const cause = `The picture does not match ${path}. If the change is meant, run with ${updateFlag}.\n${difference.summary}`;
  return fail(path, cause, { expected, actual, diff: difference.picture });
}
