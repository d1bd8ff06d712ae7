// `printf("%ld %d", time(0), n)`. Here `time_t` and file sizes have 64 bits, which an old program may print
// as 32. On a 64-bit PC that works, but in WebAssembly it would shift every later argument.

import { NAME, rewriteBodies, splitList } from './syntax.ts';

const STRING = new RegExp(String.raw`^(@${NAME}) = .* constant \[\d+ x i8\] c"(.*)"`, 'gm');
const VARIADIC_CALL = new RegExp(String.raw`^.*? call [^(]*\((.*), \.\.\.\) [%@]${NAME}\(`);
const CONVERSION = /%[-+ #0]*([\d*.]*)([hlLjqzt]*)(.)/g;

/** For each argument that a format reads, whether it is read as a 32-bit integer. */
function readsWords(format: string): boolean[] {
  return Array.from(format.matchAll(CONVERSION)).flatMap(([, sizes, length, letter]) => {
    const stars = Array.from(sizes.matchAll(/\*/g), () => true);
    return letter === '%' ? [] : [...stars, /[diouxXc]/.test(letter) && !/ll|[Ljq]/.test(length)];
  });
}

export function narrowPrintedIntegers(ir: string): string {
  const strings = new Map(ir.matchAll(STRING).map(([, name, text]) => [`ptr ${name}`, text]));

  function narrow(instruction: string, line: number): string[] {
    const [head, fixed] = (instruction.includes('i64') && VARIADIC_CALL.exec(instruction)) || [];
    if (!head) return [instruction];
    const args = splitList(instruction, head.length);
    const first = splitList(fixed).length;
    const isWord = readsWords(strings.get(args[first - 1]) ?? '');
    const truncations: string[] = [];
    const narrowed = args.map((arg, index) => {
      if (!arg.startsWith('i64 ') || !isWord[index - first]) return arg;
      truncations.push(`  %narrow.${line}.${index} = trunc ${arg} to i32`);
      return `i32 %narrow.${line}.${index}`;
    });
    return truncations.length > 0 ? [...truncations, `${head}${narrowed.join(', ')})`] : [instruction];
  }

  return rewriteBodies(ir, (instructions) => instructions.flatMap(narrow));
}
