// The little of LLVM IR's syntax that the passes need.

/** A global's name, without its `@`. Only those that C source can spell. */
export const NAME = String.raw`[\w$.]+`;

const OPENERS = '([{<';
const CLOSERS = ')]}>';

/** Splits the list that starts at `start` at its own commas, up to the bracket that ends it. */
export function splitList(text: string, start = 0): string[] {
  const items: string[] = [];
  let depth = 0;
  let at = start;
  for (; at < text.length && depth >= 0; at++) {
    if (OPENERS.includes(text[at])) depth++;
    else if (CLOSERS.includes(text[at])) depth--;
    else if (text[at] === ',' && depth === 0) {
      items.push(text.slice(start, at).trim());
      start = at + 1;
    }
  }
  const last = text.slice(start, depth < 0 ? at - 1 : at).trim();
  return last ? [...items, last] : items;
}

/** Replaces every use of a global, but not its name inside a string. */
export function replaceGlobal(ir: string, name: string, replacement: string): string {
  const use = new RegExp(String.raw`"[^"\n]*"|@${RegExp.escape(name)}(?![\w$.])`, 'g');
  return ir.replaceAll(use, (match) => (match.startsWith('@') ? replacement : match));
}

/** A pointer to a fixed address. */
export function pointerTo(address: number): string {
  return `inttoptr (i32 ${address} to ptr)`;
}

/** Rewrites the instructions of each function. */
export function rewriteBodies(ir: string, rewrite: (instructions: string[]) => string[]): string {
  return ir.replaceAll(
    /^(define .*\{\n)([^]*?)(?=\n\}$)/gm,
    (_, heading: string, body: string) => heading + rewrite(body.split('\n')).join('\n'),
  );
}
