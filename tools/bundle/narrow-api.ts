// Gives each module of a program a `mode13h` that has only the names it mentions. The bundle is the same,
// but esbuild is spared parsing the rest of the library, which would be most of the time of a reload.

import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'esbuild';
import { parseSync } from 'oxc-parser';
import { libraryModule } from './library.ts';

const NARROW_API = 'mode13h-generated-api';

/** For each public name, a statement that exports it straight from its own module. */
let statements: Map<string, string> | undefined;

function* exportsOf(file: string): Generator<[name: string, statement: string]> {
  const { staticExports } = parseSync(file, readFileSync(file, 'utf8')).module;
  for (const { moduleRequest, importName, exportName, isType } of staticExports.flatMap(
    ({ entries }) => entries,
  )) {
    if (isType) continue;
    const source = moduleRequest ? join(dirname(file), moduleRequest.value) : file;
    const { name } = exportName;
    if (name)
      yield [name, `export { ${importName.name ?? name} as ${name} } from ${JSON.stringify(source)};`];
    else yield* exportsOf(source);
  }
}

/** Whether a module could reach a name that it does not spell out, as by `al[name]` or `export *`. */
function usesWholeApi(text: string): boolean {
  if (/export\s*\*[^;]*["']mode13h["']/.test(text)) return true;
  return text.matchAll(/\*\s*as\s+([\w$]+)\s+from\s*["']mode13h["']/g).some(([, namespace]) => {
    const notMember = new RegExp(`(?<![\\w$])${RegExp.escape(namespace)}(?![\\w$]|\\s*\\.)`, 'g');
    return text.match(notMember)!.length > 1;
  });
}

export const narrowApi: Plugin = {
  name: NARROW_API,
  setup(plugin): void {
    plugin.onResolve({ filter: /^mode13h$/, namespace: 'file' }, ({ importer, kind }) => {
      const text = readFileSync(importer, 'utf8');
      if (kind !== 'import-statement' || usesWholeApi(text)) return undefined;
      return { namespace: NARROW_API, path: importer, pluginData: text, sideEffects: false };
    });
    plugin.onLoad({ filter: /./, namespace: NARROW_API }, ({ path, pluginData }) => {
      const api = (statements ??= new Map(exportsOf(libraryModule('index'))));
      const words = new Set((pluginData as string).match(/\w+/g));
      return {
        contents: `export {};${Array.from(words, (word) => api.get(word)).join('')}`,
        resolveDir: dirname(path),
      };
    });
  },
};
