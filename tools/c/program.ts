// Compiles a C program into a module that runs it on the core. docs/porting.md says what C it takes.

import { existsSync, globSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { VARIABLE_GROUPS } from '../../gui/globals.ts';
import { wasmSignature } from './api/conversions.ts';
import { API, REPLACED } from './api/index.ts';
import { type Exports, generateModule } from './bindings.ts';
import { exportsOf } from './exports.ts';
import { generateHeaders } from './headers.ts';
import { FIXED_VARIABLES } from './passes/variables.ts';
import { fingerprint } from './toolchain/cache.ts';
import { CompileError, clangIdentity } from './toolchain/clang.ts';
import { compileToIr } from './toolchain/front-end.ts';
import { type Library, link } from './toolchain/link.ts';

export interface CProgram {
  readonly sources: readonly string[];
  /** The folders of `-I`. */
  readonly includes?: readonly string[];
  /** The `NAME` or `NAME=VALUE` of each `-D`. */
  readonly defines?: readonly string[];
}

export interface CompiledC {
  /** The text of an ES module whose top level runs the program. */
  readonly module: string;
  /** The sources and headers that it was made from. */
  readonly inputs: string[];
}

let loadedExports: Promise<Exports> | undefined;

async function loadExports(): Promise<Exports> {
  const library = await exportsOf('../../index', 'glue/library/*');
  return { library, glue: await exportsOf('glue/*', 'glue/types/*', 'glue/system/errors') };
}

function signatures(names: IteratorObject<string>): Map<string, string> {
  return new Map(names.map((name) => [name, wasmSignature(API.functions.get(name)!)]));
}

/** What is both described and there. Anything else is reported as missing. */
function availableIn({ library }: Exports): Library {
  const isVariable = (name: string): boolean =>
    !FIXED_VARIABLES.has(name) && (library.has(name) || VARIABLE_GROUPS.some((group) => name in group));
  return {
    functions: signatures(API.functions.keys().filter((name) => library.has(name) && !REPLACED.has(name))),
    replacements: signatures(REPLACED.keys()),
    variables: new Set(API.variables.keys().filter(isVariable)),
  };
}

/** Changes with clang, and with the code that drives it or rewrites its output. */
function toolchainIdentity(): string {
  const patterns = ['toolchain/*', 'passes/*', 'glue/{abi,layouts}.*', '../../runtime/core/memory-map.*'];
  const files = globSync(patterns, { cwd: import.meta.dirname }).sort();
  return fingerprint([
    clangIdentity(),
    files.map((file) => readFileSync(join(import.meta.dirname, file), 'utf8')),
  ]);
}

/** Throws a `CompileError` with the errors of all the files, in their order. */
async function allCompiled<T>(jobs: Promise<T>[]): Promise<T[]> {
  const errors = (await Promise.allSettled(jobs)).flatMap((job) =>
    job.status === 'rejected' ? [job.reason as Error] : [],
  );
  if (errors.length === 0 || !errors.every((error) => error instanceof CompileError))
    return Promise.all(jobs);
  throw new CompileError(errors.map(({ message }) => message).join('\n'));
}

export async function compileC({ sources, includes = [], defines = [] }: CProgram): Promise<CompiledC> {
  const missing = sources.find((source) => !existsSync(source));
  if (missing) throw new CompileError(`${missing}: no such file`);
  const paths = [...new Set(sources.map((source) => resolve(source)))];
  const toolchain = toolchainIdentity();
  const options = {
    includes: includes.map((folder) => resolve(folder)),
    defines,
    generated: generateHeaders(),
    toolchain,
  };
  const [exports, units] = await Promise.all([
    (loadedExports ??= loadExports()),
    allCompiled(paths.map((path) => compileToIr(path, options))),
  ]);
  const linked = await link(units, availableIn(exports), toolchain);
  const inputs = new Set(units.flatMap((unit) => Object.keys(unit.inputs)));
  return { module: generateModule(linked, exports), inputs: [...inputs].filter((path) => existsSync(path)) };
}
