import { globSync } from 'node:fs';
import { basename } from 'node:path';

/** The names of the files in areas/. */
export const AREAS = globSync(`${import.meta.dirname}/areas/*.ts`)
  .map((path) => basename(path, '.ts'))
  .sort();
