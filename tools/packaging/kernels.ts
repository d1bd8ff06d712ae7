// Compiles each AssemblyScript module of runtime/kernels into a TypeScript module of runtime/compiled,
// which holds its bytes and types, and instantiates it on first use.

import { hash } from 'node:crypto';
import { existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { HEAP_START, KERNEL_DATA, KERNEL_SLOT_SIZE } from '../../runtime/core/memory-map.ts';

const SOURCES = 'runtime/kernels';
const OUTPUT = 'runtime/compiled';

const read = (path: string): string => readFileSync(path, 'utf8');

/** The text of a kernel and of all that it imports. */
function withImports(path: string): string {
  const text = read(path);
  const imports = text.matchAll(/from '(\.[^']+)'/g).map(([, name]) => join(dirname(path), `${name}.ts`));
  return text + imports.map(withImports).toArray().join('');
}

async function assemble(path: string, dataAddress: number): Promise<{ wasm: Uint8Array; types: string }> {
  const { default: asc } = await import('assemblyscript/asc');
  const { default: binaryen } = await import('assemblyscript/binaryen');
  // This pass merges the copies of a loop that `@inline` specialised back into one, full of branches.
  binaryen.addPassToSkip('code-folding');
  const options = `--enable simd --importMemory --noExportMemory --runtime stub --use abort= --noAssert -O3
    --memoryBase ${dataAddress} --bindings raw --outFile kernel.wasm`;
  const files = new Map<string, Uint8Array | string>();
  const stderr = asc.createMemoryStream();
  const { error } = await asc.main([path, ...options.split(/\s+/)], {
    stderr,
    // tsc rejects a decorator on a function, so kernels write `@inline` as a comment.
    readFile: (name, folder) =>
      existsSync(join(folder, name)) ? read(join(folder, name)).replaceAll('// @inline', '@inline') : null,
    writeFile: (name, contents) => void files.set(name, contents),
  });
  if (error) throw new Error(`${path} does not compile:\n${stderr.toString()}`);
  return { wasm: files.get('kernel.wasm') as Uint8Array, types: files.get('kernel.d.ts') as string };
}

async function compileKernel(path: string, dataAddress: number): Promise<void> {
  const output = join(OUTPUT, basename(path));
  const fingerprint = hash('sha256', read(import.meta.filename) + dataAddress + withImports(path));
  const heading = `// Generated from ${path} (${fingerprint}).\n`;
  if (existsSync(output) && read(output).startsWith(heading)) return;

  const { wasm, types } = await assemble(path, dataAddress);
  const methods = [...types.matchAll(/export function (.*);/g)].map(([, signature]) => `  ${signature};\n`);
  const name = basename(path, '.ts').replaceAll(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  writeFileSync(
    output,
    `${heading}import { instantiate } from '../core/kernel.ts';

export interface Kernel {\n${methods.join('')}}

let kernel: Kernel | undefined;

/** An instance with variables of its own. */
export function createKernel(): Kernel {
  return instantiate('${wasm.toHex()}') as Kernel;
}

function load(): Kernel {
  return (kernel = createKernel());
}

export function ${name}Kernel(): Kernel {
  return kernel ?? load();
}
`,
  );
}

/** Brings runtime/compiled up to date. */
export async function compileKernels(): Promise<void> {
  const paths = globSync(`${SOURCES}/*.ts`).sort();
  if (KERNEL_DATA + paths.length * KERNEL_SLOT_SIZE > HEAP_START) {
    throw new Error("The kernels' data slots reach the heap: raise HEAP_START");
  }
  mkdirSync(OUTPUT, { recursive: true });
  for (const stale of globSync(`${OUTPUT}/*`)) if (!existsSync(join(SOURCES, basename(stale)))) rmSync(stale);
  for (const [slot, path] of paths.entries())
    await compileKernel(path, KERNEL_DATA + slot * KERNEL_SLOT_SIZE);
}
