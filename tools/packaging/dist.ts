// Writes dist/: the source tree as JavaScript, file for file, so that a program bundles only what it
// uses; the types; and the whole headless machine as one file, which plain Node loads and runs faster.

import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, globSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

const SHIPPED = '{fonts,runtime,gui,hosts,tools}';
const NOT_SHIPPED = [
  'runtime/kernels/**',
  'tools/{packaging,docs}/**',
  'tools/new/template/**',
  '**/*.d.ts',
  '**/tsconfig.*',
];

/** The projects whose declarations users see. */
const TYPED = ['.', 'tools/testing'];

async function writeModules(): Promise<void> {
  const entryPoints = globSync(['index.ts', `${SHIPPED}/**/*.ts`], { exclude: NOT_SHIPPED });
  await build({
    entryPoints,
    outdir: 'dist',
    outbase: '.',
    format: 'esm',
    charset: 'utf8',
    logLevel: 'warning',
  });
  for (const path of globSync([`${SHIPPED}/**/*.h`, 'tools/new/template/*']))
    cpSync(path, join('dist', path));
}

function writeTypes(): void {
  const tsc = join(import.meta.dirname, '../../node_modules/typescript/bin/tsc');
  const options =
    '--noEmit false --declaration --emitDeclarationOnly --stripInternal --noCheck --rootDir . --outDir dist';
  for (const project of TYPED) {
    execFileSync(process.execPath, [tsc, '--project', project, ...options.split(' ')], { stdio: 'inherit' });
  }
}

/** Neither esbuild nor tsc changes the extension in a relative import. */
function renameImports(): void {
  for (const path of globSync('dist/**/*.{js,d.ts}')) {
    const text = readFileSync(path, 'utf8');
    writeFileSync(path, text.replaceAll(/((?:from |import\(?\s*)["']\.\.?\/[^"']+)\.ts(["'])/g, '$1.js$2'));
  }
}

async function writeNodeEntry(): Promise<void> {
  const entryPoints = ['hosts/headless/index.ts'];
  await build({
    entryPoints,
    outfile: 'dist/node.js',
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    charset: 'utf8',
  });
}

export async function writeDist(): Promise<void> {
  rmSync('dist', { recursive: true, force: true });
  await writeModules();
  writeTypes();
  renameImports();
  await writeNodeEntry();
  chmodSync('dist/tools/cli/main.js', 0o755);
}
