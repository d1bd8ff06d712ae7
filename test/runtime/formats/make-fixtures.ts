// `node test/runtime/formats/make-fixtures.ts`: has the real Allegro write the files that the format tests load.
// Run `npm run goldens -- formats/` afterwards.

import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { runReference } from '../../reference/reference.ts';
import { FIXTURES } from './fixtures.ts';

rmSync(FIXTURES, { recursive: true, force: true });
mkdirSync(FIXTURES);
runReference(join(import.meta.dirname, 'fixture-maker'), { disk: FIXTURES });
