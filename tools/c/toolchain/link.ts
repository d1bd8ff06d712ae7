// The second half of a compile, and the link: our passes over the IR, then objects, then one module.

import { mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HEAP_START } from '../../../runtime/core/memory-map.ts';
import { MAIN, MODULE_NAME } from '../glue/abi.ts';
import type { Corrections } from '../passes/calls.ts';
import { rewrite } from '../passes/index.ts';
import { type IrFunction, UNKNOWN } from '../passes/signatures.ts';
import { cached, scratchFile, store } from './cache.ts';
import { CompileError, clang } from './clang.ts';
import { forwarder } from './forwarders.ts';
import { TARGET_FLAGS, type Unit } from './front-end.ts';

const STACK_SIZE = 8 << 20;

const EXTRA_LIBRARIES = ['-lc-printscan-long-double', '-lwasi-emulated-signal', '-lwasi-emulated-getpid'];

/** What the glue uses of the C library. */
const LIBC_EXPORTS = ['errno', 'stdout', 'setvbuf', 'fflush', 'open', '__wasilibc_cwd'];

/** What mode13h gives a program. Functions are listed with their signatures. */
export interface Library {
  readonly functions: ReadonlyMap<string, string>;
  /** The functions that take the place of the C library's. */
  readonly replacements: ReadonlyMap<string, string>;
  readonly variables: ReadonlySet<string>;
}

export interface Linked {
  readonly wasm: Uint8Array;
  /** The library's variables that the program uses. The module exports their addresses. */
  readonly variables: readonly string[];
  /** See `usedFields`. */
  readonly fields: readonly string[];
}

/** For each unit, the uninitialised variables that it gives storage to: those it has the largest of. */
function assignVariables(units: readonly Unit[], library: Library): string[][] {
  const wanted = units.map(({ variables }) =>
    variables.filter(({ name, linkage }) => linkage !== 'external' || library.variables.has(name)),
  );
  const largest = new Map<string, number>();
  for (const { name, size } of wanted.flat()) largest.set(name, Math.max(size, largest.get(name) ?? 0));
  return wanted.map((list) =>
    list.filter(({ name, size }) => size === largest.get(name)).map(({ name }) => name),
  );
}

/** For each unit, the true signatures of the functions that it declares otherwise. */
function correctSignatures(units: readonly Unit[], library: Library): Corrections['signatures'][] {
  const truth = new Map([...library.functions, ...library.replacements]);
  for (const { name, signature, linkage } of units.flatMap((unit) => unit.functions)) {
    if (linkage === 'defined') truth.set(name, signature);
  }
  const isWrong = ({ name, signature, linkage }: IrFunction): boolean =>
    linkage === 'declared' && ![signature, UNKNOWN, undefined].includes(truth.get(name));
  return units.map(({ functions }) =>
    Object.fromEntries(functions.filter(isWrong).map(({ name }) => [name, truth.get(name)!])),
  );
}

function compileObject(
  unit: Unit,
  defined: string[],
  corrections: Corrections,
  toolchain: string,
): Promise<string> {
  return cached([toolchain, unit.ir, defined, corrections], 'o', async (object) => {
    using ir = scratchFile('ll');
    writeFileSync(ir.path, rewrite(readFileSync(unit.ir, 'utf8'), defined, corrections));
    await clang([...TARGET_FLAGS, '-Wno-everything', '-c', ir.path, '-o', object]);
  });
}

function compileForwarders({ replacements }: Library, toolchain: string): Promise<string> {
  const ir = Array.from(replacements, ([name, signature]) => forwarder(name, signature)).join('');
  return cached([toolchain, ir], 'o', (object) =>
    clang(['-Wno-everything', '-c', store(ir, 'll'), '-o', object]),
  );
}

function namesAfter(label: string, messages: string): string[] {
  const names = messages.matchAll(new RegExp(String.raw`${label}: (\S+)`, 'g')).map(([, name]) => name);
  return [...new Set(names)].sort();
}

/** Says what the linker's errors mean for the program, whose objects have no names of their own. */
function explain(messages: string, names: ReadonlyMap<string, string>): string {
  if (messages.includes(`not found: ${MAIN}`)) return 'The program has no main function.';
  const missing = namesAfter('undefined symbol', messages);
  if (missing.length > 0) {
    return `Neither the program nor mode13h defines:\n${missing.map((name) => `  ${name}`).join('\n')}`;
  }
  return [...names]
    .reduce((text, [object, source]) => text.replaceAll(object, source), messages)
    .replaceAll(MAIN, 'main');
}

function linkerFlags(library: Library, variables: readonly string[]): string[] {
  return [
    '--import-memory',
    '--export-table',
    '--strip-debug',
    '--error-limit=0',
    // Has the C library follow the working folder, which its own `chdir` would otherwise have asked for.
    '--undefined=__wasilibc_find_relpath_alloc',
    `--global-base=${HEAP_START}`,
    `-zstack-size=${STACK_SIZE}`,
    `--allow-undefined-file=${store([...library.functions.keys()].join('\n'), 'txt')}`,
    ...[MAIN, ...LIBC_EXPORTS, ...variables].map((name) => `--export=${name}`),
  ].flatMap((flag) => ['-Xlinker', flag]);
}

interface Attempt {
  /** The module, in base 64. */
  readonly wasm: string;
  /** The functions whose declarations disagree, which would trap if called. */
  readonly misdeclared: string[];
}

async function runLinker(args: readonly string[]): Promise<Attempt> {
  const result = await cached(args, 'json', async (path) => {
    using folder = mkdtempDisposableSync(join(tmpdir(), 'mode13h-'));
    const output = join(folder.path, MODULE_NAME);
    const warnings = await clang(['-mexec-model=reactor', ...args, ...EXTRA_LIBRARIES, '-o', output]);
    const misdeclared = namesAfter('function signature mismatch', warnings);
    writeFileSync(path, JSON.stringify({ wasm: readFileSync(output).toBase64(), misdeclared }));
  });
  return JSON.parse(readFileSync(result, 'utf8')) as Attempt;
}

export async function link(units: readonly Unit[], library: Library, toolchain: string): Promise<Linked> {
  const defined = assignVariables(units, library);
  const signatures = correctSignatures(units, library);
  const variables = [...new Set(defined.flat())].filter((name) => library.variables.has(name));

  async function attempt(suspects: readonly string[]): Promise<Attempt> {
    const compiling = units.map((unit, index) => {
      const misdeclared = suspects.filter((name) => unit.functions.some((used) => used.name === name));
      return compileObject(unit, defined[index], { signatures: signatures[index], misdeclared }, toolchain);
    });
    const objects = await Promise.all([...compiling, compileForwarders(library, toolchain)]);
    return runLinker([...objects, ...linkerFlags(library, variables)]).catch(({ message }: Error) => {
      throw new CompileError(
        explain(message, new Map(units.map(({ source }, index) => [objects[index], source]))),
      );
    });
  }

  const first = await attempt([]);
  const { wasm } = first.misdeclared.length > 0 ? await attempt(first.misdeclared) : first;
  return {
    wasm: Uint8Array.fromBase64(wasm),
    variables,
    fields: [...new Set(units.flatMap(({ fields }) => fields))],
  };
}
