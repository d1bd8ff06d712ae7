// Turns a program into one script that holds only the parts of the library that it uses.

import { readdirSync, statSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { cached } from './cache.ts';
import { memorySetting, readProject } from './project.ts';

/** One TypeScript or JavaScript file, or any number of C files with their options. */
export interface Sources {
  readonly files: readonly string[];
  readonly includes?: readonly string[];
  readonly defines?: readonly string[];
}

export interface BundleOptions {
  readonly sources: Sources;
  /** The file of a module whose `launch(main)` connects a host and runs the program. */
  readonly launcher: string;
  readonly minify?: boolean;
  /** The names at the top of the program's disk. By default, those in the working directory. */
  readonly diskNames?: readonly string[];
  /** Image formats, such as `PNG`, that `load_bitmap` can do without. */
  readonly unusedFormats?: readonly string[];
}

export interface Bundle {
  /** A classic script. */
  readonly code: string;
  /** Its source map, with paths from the working directory. A minified script has none. */
  readonly map: string;
  /** The full path of every file that it was made from. */
  readonly inputs: readonly string[];
}

/** All that decides a bundle, apart from the contents of its inputs. */
export interface Recipe {
  readonly sources: Sources;
  readonly isC: boolean;
  readonly launcher: string;
  readonly minify: boolean;
  readonly memory: number | undefined;
  /** Whether the disk has a configuration for Allegro to read when it starts. */
  readonly isConfigured: boolean;
  readonly unusedFormats: readonly string[];
  readonly workingDirectory: string;
}

export const isCFile = (file: string): boolean => extname(file).toLowerCase() === '.c';

function checkSources({ files }: Sources): void {
  for (const file of files) {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile())
      throw new Error(`${file}: ${stats ? 'is a folder, not a program' : 'no such program'}`);
    if (!isCFile(file) && !/\.[cm]?[jt]s$/.test(file))
      throw new Error(`${file}: a program is a .ts, .js or .c file`);
  }
  if (files.length === 0 || (files.length > 1 && !files.every(isCFile))) {
    throw new Error('a program is one .ts file, or one or more .c files; its own arguments go after --');
  }
}

/** Bundles a program. An error's message gives the file and line, ready to show. */
export async function bundleProgram({
  sources,
  launcher,
  minify = false,
  diskNames,
  unusedFormats = [],
}: BundleOptions): Promise<Bundle> {
  checkSources(sources);
  const project = readProject(sources.files[0]);
  const recipe: Recipe = {
    sources,
    isC: isCFile(sources.files[0]),
    launcher: resolve(launcher),
    minify,
    memory: memorySetting(project),
    isConfigured: (diskNames ?? readdirSync('.')).some((name) => /^(allegro\.cfg|\.?allegrorc)$/i.test(name)),
    unusedFormats,
    workingDirectory: process.cwd(),
  };
  // Loading the compilers takes longer than running a small program, so a cached bundle avoids them.
  return cached(recipe, async () => (await import('./compile.ts')).compile(recipe));
}
