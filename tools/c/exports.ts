// Finds where the core or the glue exports a name, for a generated module to import it from there.

import { globSync } from 'node:fs';
import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** `.ts` in the source tree, and `.js` in the package. */
const EXTENSION = extname(import.meta.filename);

export interface Export {
  /** The absolute path of the module. */
  readonly path: string;
  readonly name: string;
  readonly value: unknown;
}

/** The exports of the modules that match these patterns, which start here. Later ones win. */
export async function exportsOf(...patterns: string[]): Promise<Map<string, Export>> {
  const found = new Map<string, Export>();
  for (const pattern of patterns) {
    const matches = globSync(pattern + EXTENSION, { cwd: import.meta.dirname }).sort();
    for (const path of matches.map((match) => join(import.meta.dirname, match))) {
      const module = (await import(pathToFileURL(path).href)) as object;
      for (const [name, value] of Object.entries(module)) found.set(name, { path, name, value });
    }
  }
  return found;
}
