// `mode13h/vitest`: importing it adds `toMatchGolden` to vitest's `expect`.

import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { checkGolden, equalsGolden } from './golden.ts';
import { type Picture, toShot } from './picture.ts';

declare module 'vitest' {
  interface Matchers<R> {
    /** Expects a shot or bitmap to have exactly the pixels of a PNG: a URL, or a path from the test file. */
    toMatchGolden(golden: string | URL): R;
  }
}

expect.extend({
  toMatchGolden(picture: Picture, golden: string | URL) {
    const path = golden instanceof URL ? fileURLToPath(golden) : resolve(dirname(this.testPath!), golden);
    const shot = toShot(picture);
    if (this.isNot) return { pass: equalsGolden(shot, path), message: () => `The picture matches ${path}.` };

    const verdict = checkGolden(shot, path, this.snapshotState.snapshotUpdateState, '-u');
    if (verdict.kind !== 'failed') return { pass: true, message: () => '' };
    for (const [role, image] of Object.entries(verdict.images))
      void this.task?.context.annotate(role, { path: image });
    return { pass: false, message: () => verdict.message };
  },
});
