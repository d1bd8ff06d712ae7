// The linker takes a function from the C library before it would import it. So each one that we replace
// gets a definition that only calls the import. It is weak, in case the program has its own.

import { REPLACEMENT_PREFIX } from '../glue/abi.ts';
import { importDeclaration } from '../passes/signatures.ts';

/** The IR of that definition. Every value that it passes on is a word. */
export function forwarder(name: string, signature: string): string {
  const list = Array.from(signature.slice(1), (_, index) => `i32 %a${index}`).join(', ');
  const type = signature.startsWith('v') ? 'void' : 'i32';
  const call = `call ${type} @${REPLACEMENT_PREFIX}${name}(${list})`;
  const body = type === 'void' ? `${call}\n  ret void` : `%result = ${call}\n  ret i32 %result`;
  return `${importDeclaration(REPLACEMENT_PREFIX + name, signature)}
define weak ${type} @${name}(${list}) {
  ${body}
}
`;
}
