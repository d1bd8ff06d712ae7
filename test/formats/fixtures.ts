import { join } from 'node:path';

/** The folder of files that the real Allegro wrote. A golden program compares how both load them. */
export const FIXTURES = join(import.meta.dirname, '../programs/formats/load/disk');
