// The types of functions, as WebAssembly sees them. A signature is a letter for the result and then one
// for each parameter, such as `vid` for `void (int, double)`. A final `.` stands for C's `...`.

import { NAME, splitList } from './syntax.ts';

const FUNCTION = new RegExp(String.raw`^(define|declare) ([^@\n]*)@(${NAME})\(.*$`, 'gm');

const LETTERS: Record<string, string> = { void: 'v', i64: 'j', float: 'f', double: 'd', '...': '.' };
const TYPES: Record<string, string> = { v: 'void', i: 'i32', j: 'i64', f: 'float', d: 'double', '.': '...' };

/** What a function has that is declared without a prototype, or with a type such as `long double`. */
export const UNKNOWN = '?';

export interface IrFunction {
  readonly line: string;
  readonly name: string;
  readonly signature: string;
  readonly linkage: 'declared' | 'defined' | 'static';
}

export function signatureOf(result: string, parameters: readonly string[]): string {
  const types = [result.trim().split(' ').at(-1)!, ...parameters.map((each) => each.split(' ')[0])];
  const letters = types.map((type) => LETTERS[type] ?? (/^(ptr|i1|i8|i16|i32)$/.test(type) ? 'i' : UNKNOWN));
  return letters.includes(UNKNOWN) || letters[1] === '.' ? UNKNOWN : letters.join('');
}

/** The extra arguments of a variadic call go as one pointer. */
export function lowered(signature: string): string {
  return signature.replace('.', 'i');
}

export function functionsOf(ir: string): IrFunction[] {
  return Array.from(ir.matchAll(FUNCTION), ([line, keyword, result, name]) => ({
    line,
    name,
    signature: signatureOf(result, splitList(line, line.indexOf('(', line.indexOf('@')) + 1)),
    linkage: keyword === 'declare' ? 'declared' : result.startsWith('internal') ? 'static' : 'defined',
  }));
}

export function declaration(name: string, signature: string): string {
  const [result, ...parameters] = Array.from(signature, (letter) => TYPES[letter]);
  return `declare ${result} @${name}(${parameters.join(', ')})`;
}

/** Declares a function that the module imports, whatever else the linker is told. */
export function importDeclaration(name: string, signature: string): string {
  return `${declaration(name, signature)} "wasm-import-module"="env" "wasm-import-name"="${name}"`;
}
