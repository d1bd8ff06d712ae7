// The linker takes a function from the C library before it would import it. So each one that we replace
// gets a definition that only calls the import. It is weak, in case the program has its own.

import type { Signature } from '../api/parse.ts';
import { REPLACEMENT_PREFIX } from '../glue/abi.ts';

function forwarder([name, { result, parameters }]: [string, Signature]): string {
  const list = parameters.map((_, index) => `i32 %a${index}`).join(', ');
  const type = result.type === 'void' ? 'void' : 'i32';
  const target = `${type} @${REPLACEMENT_PREFIX}${name}(${list})`;
  const body = type === 'void' ? `call ${target}\n  ret void` : `%result = call ${target}\n  ret i32 %result`;
  return `declare ${target}\ndefine weak ${type} @${name}(${list}) {\n  ${body}\n}\n`;
}

/** The IR of those definitions. Every value that they pass is a word. */
export function forwarders(replacements: ReadonlyMap<string, Signature>): string {
  return Array.from(replacements, forwarder).join('');
}
