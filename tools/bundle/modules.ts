// Finds and reads a program's own modules.

import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { isLibraryFile } from './library.ts';
import { type ModuleFacts, scanModule } from './scan.ts';

export interface Module {
  readonly path: string;
  readonly text: string;
  readonly facts: ModuleFacts;
}

/** What a relative import may leave out or spell otherwise, as esbuild resolves it. */
function resolveImport(specifier: string, importer: string): string | undefined {
  const path = resolve(dirname(importer), specifier);
  const guesses = [
    path,
    `${path}.ts`,
    `${path}.js`,
    path.replace(/js$/, 'ts'),
    `${path}/index.ts`,
    `${path}/index.js`,
  ];
  const found = guesses.find(
    (guess) => /\.[cm]?[jt]s$/.test(guess) && statSync(guess, { throwIfNoEntry: false })?.isFile(),
  );
  return found && realpathSync(found);
}

/** An `await` would never resume, and the program would end there as if it had finished. */
function refuseAwait({ path, text, facts }: Module): void {
  if (facts.awaits.length === 0) return;
  const lines = text.slice(0, facts.awaits[0]).split('\n');
  const place = `${relative('.', path)}:${lines.length}:${lines.at(-1)!.length + 1}`;
  throw new Error(`${place}: a program cannot await: calls such as rest and readkey block, as they do in C`);
}

/** The modules that a program reaches by relative imports, the main one first. Throws if any awaits. */
export function scanProgram(entry: string): Module[] {
  const modules: Module[] = [];
  const paths = new Set([realpathSync(entry)]);
  for (const path of paths) {
    const text = readFileSync(path, 'utf8');
    const facts = scanModule(path, text);
    modules.push({ path, text, facts });
    for (const specifier of facts.imports.filter((name) => name.startsWith('.'))) {
      const imported = resolveImport(specifier, path);
      if (imported && !isLibraryFile(imported)) paths.add(imported);
    }
  }
  modules.forEach(refuseAwait);
  return modules;
}
