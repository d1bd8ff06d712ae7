// Global variables without an initialiser. C merges those of one name, as when a header defines them,
// but WebAssembly has no such "common" symbols: here they become weak, and the largest is kept.
// Allegro's own variables are made the same way, by the files that use them.

import { CURRENT_PALETTE } from '../../../runtime/color/addresses.ts';
import { KEY_ARRAY } from '../../../runtime/core/memory-map.ts';
import { NAME, pointerTo, replaceGlobal, splitList } from './syntax.ts';

export interface GlobalVariable {
  readonly name: string;
  readonly linkage: 'common' | 'external' | 'defined';
  /** Its size without padding, which is enough to tell the larger of two. A defined one beats all. */
  readonly size: number;
}

const VARIABLE = new RegExp(
  String.raw`^@(${NAME}) = (?!private|internal|appending)(common |external )?.*?\b(?:global|constant) (.*)$`,
  'gm',
);

/** The library's arrays that have an address already. A variable of another type is the program's own. */
export const FIXED_VARIABLES: ReadonlyMap<string, { type: RegExp; address: number }> = new Map([
  ['key', { type: /^\[\d+ x i8\]$/, address: KEY_ARRAY }],
  ['_current_palette', { type: /RGB/, address: CURRENT_PALETTE }],
]);

const SCALAR_SIZES: Record<string, number> = { i8: 1, i16: 2, i64: 8, double: 8, fp128: 16 };

/** The type at the start of `text`, which an initialiser may follow. */
function leadingType(text: string): string {
  return splitList(text)[0].replace(/ (zeroinitializer|null|0|0\.0+e\+00)$/, '');
}

export function globalVariables(ir: string): GlobalVariable[] {
  const structs = new Map(ir.matchAll(/^(%\S+) = type (.*)$/gm).map(([, name, body]) => [name, body]));
  function sizeOf(type: string): number {
    const [, count, element] = /^\[(\d+) x (.*)\]$/.exec(type) ?? [];
    if (count) return Number(count) * sizeOf(element);
    const body = structs.get(type) ?? type;
    if (!body.includes('{')) return SCALAR_SIZES[type] ?? 4;
    return splitList(body, body.indexOf('{') + 1).reduce((sum, field) => sum + sizeOf(field), 0);
  }
  return Array.from(ir.matchAll(VARIABLE), ([, name, linkage, rest]) => ({
    name,
    linkage: (linkage?.trim() ?? 'defined') as GlobalVariable['linkage'],
    size: linkage ? sizeOf(leadingType(rest)) : Number.MAX_SAFE_INTEGER,
  }));
}

/** Gives storage to the variables in `defined`, and has the other common ones refer to another file's. */
export function placeVariables(ir: string, defined: ReadonlySet<string>): string {
  const fixed: string[] = [];
  const placed = ir.replaceAll(VARIABLE, (line, name: string, linkage: string | undefined, rest: string) => {
    if (!linkage) return line;
    if (FIXED_VARIABLES.get(name)?.type.test(leadingType(rest))) {
      fixed.push(name);
      return '';
    }
    if (defined.has(name))
      return `@${name} = weak hidden global ${leadingType(rest)} zeroinitializer, align 16`;
    return linkage === 'common ' ? `@${name} = external global ${leadingType(rest)}` : line;
  });
  return fixed.reduce(
    (text, name) => replaceGlobal(text, name, pointerTo(FIXED_VARIABLES.get(name)!.address)),
    placed,
  );
}
