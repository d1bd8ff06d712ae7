// An area's cases as a bundle, which any JavaScript engine can run.

import { build } from 'esbuild';

/** The body of a function of `(index, clock, disk)` that sets a case up and returns its `Trial`. */
export async function tsProgram(file: string): Promise<string> {
  const contents = `import area from ${JSON.stringify(file)};
    import { startTrial } from './trial.ts';
    export const start = (index, clock, disk) => startTrial(area.cases[index], clock, disk);`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    minify: true,
    write: false,
    globalName: 'bundle',
  });
  return `'use strict'; ${outputFiles[0].text}; return bundle.start(...arguments);`;
}
