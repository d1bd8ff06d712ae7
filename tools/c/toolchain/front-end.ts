// The first half of a compile: C to unoptimised LLVM IR, again only if a file that it read has changed.

import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { replaceFile } from '../../common/write-file.ts';
import { usedFields } from '../passes/fields.ts';
import { type IrFunction, functionsOf } from '../passes/signatures.ts';
import { type GlobalVariable, globalVariables } from '../passes/variables.ts';
import { cachePath, fingerprint, scratchFile, store } from './cache.ts';
import { CompileError, clang } from './clang.ts';
import { type VirtualFile, overlayFlags, scanIncludes } from './includes.ts';

/** Our own headers. */
const INCLUDE_FOLDER = join(import.meta.dirname, '..', 'include');

/** What both halves of a compile are told about the machine. */
export const TARGET_FLAGS = ['-O2', '-msimd128', '-mbulk-memory', '-mnontrapping-fptoint'];

const LANGUAGE_FLAGS = [
  // What old compilers accepted.
  '-std=gnu17 -Wno-everything -fcommon -fgnu89-inline',
  '-D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_GETPID -D_WASI_EMULATED_PROCESS_CLOCKS',
  // The C library's own `chdir` has to be linked, for its notion of the working folder.
  '-Dchdir=mode13h_chdir',
  // What old code assumes, though C never promised it.
  '-fsigned-char -fwrapv -fno-strict-aliasing -ffp-contract=off -fno-finite-loops -fno-math-errno',
  '-ftrivial-auto-var-init=zero -ftrivial-auto-var-init-max-size=16 -Xclang -no-enable-noundef-analysis',
  // The engine inlines the other functions itself, and then still names them in a trap.
  '-finline-hint-functions',
  '-S -emit-llvm -Xclang -disable-llvm-passes',
].flatMap((flags) => flags.split(' '));

export interface FrontEndOptions {
  readonly includes: readonly string[];
  readonly defines: readonly string[];
  /** Headers that exist only as text, by their name in our include folder. */
  readonly generated: Readonly<Record<string, string>>;
  /** Changes with anything else that could change the result. */
  readonly toolchain: string;
}

/** One source file, half compiled. */
export interface Unit {
  readonly source: string;
  /** The path of its IR. */
  readonly ir: string;
  readonly variables: readonly GlobalVariable[];
  readonly functions: readonly IrFunction[];
  /** See `usedFields`. */
  readonly fields: readonly string[];
  /** The files that it was made from, and their fingerprints. */
  readonly inputs: Readonly<Record<string, string>>;
}

const fingerprintOf = (path: string): string => (existsSync(path) ? fingerprint(readFileSync(path)) : '');

/** The files that a Makefile rule lists. */
function prerequisites(rule: string): string[] {
  const words = rule.replaceAll(/\\\r?\n/g, ' ').match(/(\\ |\S)+/g) ?? [];
  return words.slice(1).map((word) => resolve(word.replaceAll(/\\(?=[ #])|\$(?=\$)/g, '')));
}

/**
 * Old compilers let a `void` or `static` function be called above its definition, and clang does not.
 * Gives the declarations that would have kept clang from these errors.
 */
function missingDeclarations(errors: string): string {
  const clash =
    /error: (?:conflicting types for|static declaration of) '(\w+)'.*\n.*?\|\s*((?:static\s+)?(?:void|int)?).*\n.*\n.*note: previous implicit declaration/g;
  const declare = ([, name, type]: string[]): string => `${type || 'void'} ${name}();\n`;
  return errors.matchAll(clash).map(declare).toArray().join('');
}

async function runLeniently(args: readonly string[]): Promise<void> {
  try {
    await clang(args);
  } catch (error) {
    if (!(error instanceof CompileError) || !missingDeclarations(error.message)) throw error;
    const everyError = await clang([...args, '-ferror-limit=0']).catch(({ message }: Error) => message);
    await clang([...args, '-include', store(missingDeclarations(everyError), 'h')]);
  }
}

function readIfFresh(manifest: string): Unit | undefined {
  if (!existsSync(manifest)) return undefined;
  const unit = JSON.parse(readFileSync(manifest, 'utf8')) as Unit;
  const isFresh = Object.entries(unit.inputs).every(([path, print]) => fingerprintOf(path) === print);
  return isFresh && existsSync(unit.ir) ? unit : undefined;
}

export async function compileToIr(source: string, options: FrontEndOptions): Promise<Unit> {
  const folders = [INCLUDE_FOLDER, ...options.includes];
  const { files, virtualFiles } = scanIncludes(source, folders, INCLUDE_FOLDER);
  const generated = Object.entries(options.generated).map(([name, text]): VirtualFile => ({
    name: join(INCLUDE_FOLDER, name),
    contents: store(text, 'h'),
    isAlias: false,
  }));
  const args = [
    ...TARGET_FLAGS,
    ...LANGUAGE_FLAGS,
    ...overlayFlags([...generated, ...virtualFiles]),
    ...folders.map((folder) => `-I${folder}`),
    `-idirafter${join(INCLUDE_FOLDER, 'dos')}`,
    ...options.defines.map((define) => `-D${define}`),
    '-xc',
    source,
  ];
  const manifest = cachePath([options.toolchain, args, files], 'json');
  const known = readIfFresh(manifest);
  if (known) return known;

  using output = scratchFile('ll');
  using rule = scratchFile('d');
  // Taken first, so that an edit made while clang runs is not mistaken for what clang read.
  const inputs = Object.fromEntries(files.map((path) => [path, fingerprintOf(path)]));
  await runLeniently([...args, '-MMD', '-MT', 'ir', '-MF', rule.path, '-o', output.path]);
  for (const path of prerequisites(readFileSync(rule.path, 'utf8'))) inputs[path] ??= fingerprintOf(path);
  const ir = readFileSync(output.path, 'utf8');
  const unit: Unit = {
    source,
    ir: store(ir, 'll'),
    variables: globalVariables(ir),
    functions: functionsOf(ir),
    fields: usedFields(ir),
    inputs,
  };
  replaceFile(manifest, JSON.stringify(unit));
  return unit;
}
