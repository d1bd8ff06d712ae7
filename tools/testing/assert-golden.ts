import { AssertionError } from 'node:assert';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { getCallSites } from 'node:util';
import { type Update, checkGolden } from './golden.ts';
import { type Picture, toShot } from './picture.ts';

const UPDATE_FLAG = '--test-update-snapshots';

function updateMode(): Update {
  if (process.execArgv.includes(UPDATE_FLAG)) return 'all';
  return process.env.CI && process.env.CI !== 'false' ? 'none' : 'new';
}

/**
 * Throws unless a shot or bitmap has exactly the pixels of a PNG: a URL, or a path from the calling file.
 * A missing golden is written, except in CI. `node --test --test-update-snapshots` updates those that differ.
 */
export function assertGolden(picture: Picture, golden: string | URL): void {
  const caller = getCallSites(2)[1].scriptName;
  const folder = dirname(caller.startsWith('file:') ? fileURLToPath(caller) : caller);
  const path = golden instanceof URL ? fileURLToPath(golden) : resolve(folder, golden);
  const verdict = checkGolden(toShot(picture), path, updateMode(), UPDATE_FLAG);
  if (verdict.kind === 'failed')
    throw new AssertionError({ message: verdict.message, stackStartFn: assertGolden });
}
