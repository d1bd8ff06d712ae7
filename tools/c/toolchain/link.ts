// The second half of a compile, and the link: our passes over the IR, then objects, then one module.

import { mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HEAP_START } from '../../../runtime/core/memory-map.ts';
import type { Signature } from '../api/parse.ts';
import { ADAPTER_PREFIX, MAIN, MODULE_NAME, REPLACEMENT_PREFIX } from '../glue/abi.ts';
import { instrumentAccesses } from '../passes/accesses.ts';
import { checkCalls } from '../passes/calls.ts';
import { narrowPrintedIntegers } from '../passes/formats.ts';
import { relinkFunctions } from '../passes/functions.ts';
import { placeVariables } from '../passes/variables.ts';
import { cached, scratchFile, store } from './cache.ts';
import { CompileError, clang } from './clang.ts';
import { forwarders } from './forwarders.ts';
import { TARGET_FLAGS, type Unit } from './front-end.ts';

const STACK_SIZE = 8 << 20;

const EXTRA_LIBRARIES = ['-lc-printscan-long-double', '-lwasi-emulated-signal', '-lwasi-emulated-getpid'];

/** What the glue uses of the C library. */
const LIBC_EXPORTS = ['errno', 'stdout', 'setvbuf', 'fflush', 'open', '__wasilibc_cwd'];

/** What mode13h gives a program. */
export interface Library {
  readonly functions: readonly string[];
  /** The functions that take the place of the C library's. */
  readonly replacements: ReadonlyMap<string, Signature>;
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

function compileObject(
  unit: Unit,
  defined: string[],
  misdeclared: string[],
  toolchain: string,
): Promise<string> {
  return cached([toolchain, unit.ir, defined, misdeclared], 'o', async (object) => {
    const placed = placeVariables(readFileSync(unit.ir, 'utf8'), new Set(defined));
    using ir = scratchFile('ll');
    const checked = checkCalls(narrowPrintedIntegers(placed), new Set(misdeclared));
    writeFileSync(ir.path, relinkFunctions(instrumentAccesses(checked)));
    await clang([...TARGET_FLAGS, '-Wno-everything', '-c', ir.path, '-o', object]);
  });
}

function assemble(ir: string, toolchain: string): Promise<string> {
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

/** The adapters that the objects ask for, whose names are plain text in their import sections. */
function adaptersOf(objects: readonly string[]): string[] {
  const adapter = new RegExp(`${ADAPTER_PREFIX}[vijfd]+`, 'g');
  return objects.flatMap((object) => readFileSync(object, 'latin1').match(adapter) ?? []);
}

/** Gives the module, and the functions whose declarations disagree, which would trap if called. */
async function runLinker(
  objects: readonly string[],
  library: Library,
  exports: readonly string[],
  toolchain: string,
): Promise<{ wasm: string; misdeclared: string[] }> {
  const result = await cached([toolchain, objects, library.functions, exports], 'json', async (path) => {
    using folder = mkdtempDisposableSync(join(tmpdir(), 'mode13h-'));
    const replaced = library.replacements.keys().map((name) => REPLACEMENT_PREFIX + name);
    const imports = [...library.functions, ...replaced, ...adaptersOf(objects)];
    const flags = [
      '--import-memory',
      '--export-table',
      '--strip-debug',
      '--error-limit=0',
      // Has the C library follow the working folder, which `chdir` would otherwise have asked for.
      '--undefined=__wasilibc_find_relpath_alloc',
      `--global-base=${HEAP_START}`,
      `-zstack-size=${STACK_SIZE}`,
      `--allow-undefined-file=${store(imports.join('\n'), 'txt')}`,

      ...[MAIN, ...LIBC_EXPORTS].map((name) => `--export=${name}`),
      ...exports.map((name) => `--export-if-defined=${name}`),
    ];
    const output = join(folder.path, MODULE_NAME);
    const linkerFlags = flags.flatMap((flag) => ['-Xlinker', flag]);
    const warnings = await clang([
      '-mexec-model=reactor',
      ...objects,
      ...EXTRA_LIBRARIES,
      ...linkerFlags,
      '-o',
      output,
    ]);
    const misdeclared = namesAfter('function signature mismatch', warnings);
    writeFileSync(path, JSON.stringify({ wasm: readFileSync(output).toBase64(), misdeclared }));
  });
  return JSON.parse(readFileSync(result, 'utf8')) as { wasm: string; misdeclared: string[] };
}

/** Links the units, which are keyed by their source files. */
export async function link(
  units: ReadonlyMap<string, Unit>,
  library: Library,
  toolchain: string,
): Promise<Linked> {
  const list = [...units.values()];
  const defined = assignVariables(list, library);
  const variables = [...new Set(defined.flat())].filter((name) => library.variables.has(name));

  const forwarding = assemble(forwarders(library.replacements), toolchain);

  async function attempt(misdeclared: readonly string[]): ReturnType<typeof runLinker> {
    const objects = await Promise.all(
      list.map((unit, index) => {
        const called = misdeclared.filter((name) => unit.externalFunctions.includes(name));
        return compileObject(unit, defined[index], called, toolchain);
      }),
    );

    return runLinker([...objects, await forwarding], library, variables, toolchain).catch((error: Error) => {
      const names = new Map(units.keys().map((source, index) => [objects[index], source]));
      throw new CompileError(explain(error.message, names));
    });
  }

  const first = await attempt([]);

  const { wasm } = first.misdeclared.length > 0 ? await attempt(first.misdeclared) : first;
  return {
    wasm: Uint8Array.fromBase64(wasm),
    variables,
    fields: [...new Set(list.flatMap((unit) => unit.fields))],
  };
}
