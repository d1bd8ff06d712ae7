// Calls of a slightly different type from the function's own. They work on a PC and trap in WebAssembly,
// so each call that might be one first looks up the type of its target. If that differs, the call goes
// to an adapter instead: an import of the caller's type, which passes on what the target takes.

import { ADAPTER_PREFIX, CALL_TARGET, MAX_POINTERS, SIGNATURES, signatureId } from '../glue/abi.ts';
import { NAME, pointerTo, rewriteBodies, splitList } from './syntax.ts';

const CALL = new RegExp(
  String.raw`^(\s+(?:%${NAME} = )?(?:tail )?call ([^(@%]*?)(?:\((.*)\.\.\.\) )?)([%@]${NAME})\(`,
);
const FUNCTION = new RegExp(String.raw`^(?:define|declare) ([^@]*)@(${NAME})\(.*$`, 'gm');

/** The letter of each type in a signature, which is the result's and then each parameter's. */
const LETTERS: Record<string, string> = { void: 'v', i64: 'j', float: 'f', double: 'd', '...': 'i' };
const TYPES: Record<string, string> = { v: 'void', i: 'i32', j: 'i64', f: 'float', d: 'double' };

const CHECKED_TARGET = `
define internal ptr @mode13h.target(ptr %target, i32 %expected, ptr %adapter) alwaysinline {
  %pointer = ptrtoint ptr %target to i32
  %is_listed = icmp ult i32 %pointer, ${MAX_POINTERS}
  %slot = select i1 %is_listed, i32 %pointer, i32 0
  %entry = getelementptr i32, ptr ${pointerTo(SIGNATURES)}, i32 %slot
  %actual = load i32, ptr %entry
  %fits = icmp eq i32 %actual, %expected
  store volatile ptr %target, ptr ${pointerTo(CALL_TARGET)}
  ; Read back, so that the optimiser cannot make it a direct call again.
  %hidden = load volatile ptr, ptr ${pointerTo(CALL_TARGET)}
  %chosen = select i1 %fits, ptr %hidden, ptr %adapter
  ret ptr %chosen
}`;

/** Gives `undefined` for the types that WebAssembly has to split up, such as `long double`. */
function signatureOf(result: string, parameters: readonly string[]): string | undefined {
  const types = [result.trim().split(' ').at(-1)!, ...parameters.map((each) => each.split(' ')[0])];
  const letters = types.map((type) => LETTERS[type] ?? (/^(ptr|i1|i8|i16|i32)$/.test(type) ? 'i' : '?'));
  return letters.includes('?') ? undefined : letters.join('');
}

/** The signature of each function that the file defines or has a prototype for. */
function declaredSignatures(ir: string): Map<string, string | undefined> {
  const signatures = new Map<string, string | undefined>();
  for (const [line, result, name] of ir.matchAll(FUNCTION)) {
    const parameters = splitList(line, line.indexOf('(', line.indexOf('@')) + 1);
    if (parameters[0] !== '...') signatures.set(name, signatureOf(result, parameters));
  }
  return signatures;
}

function declareAdapter(signature: string): string {
  const [result, ...parameters] = Array.from(signature, (letter) => TYPES[letter]);
  return `declare ${result} @${ADAPTER_PREFIX}${signature}(${parameters.join(', ')})`;
}

/** `misdeclared` are the functions that the linker has found to be declared in more than one way. */
export function checkCalls(ir: string, misdeclared: ReadonlySet<string>): string {
  const declared = declaredSignatures(ir);
  const adapters = new Set<string>();

  function isSound(target: string, signature: string): boolean {
    const name = target.slice(1);
    if (target.startsWith('%') || misdeclared.has(name)) return false;
    // The first call of a function without a prototype is what the linker is told of it.
    return declared.getOrInsert(name, signature) === signature;
  }

  function check(instruction: string, index: number): string[] {
    const [whole, head, result, fixed, target] = CALL.exec(instruction) ?? [];
    if (!whole || target.startsWith('@llvm.')) return [instruction];
    const parameters = fixed === undefined ? splitList(instruction, whole.length) : splitList(`${fixed}...`);
    const signature = signatureOf(result, parameters);
    if (!signature || isSound(target, signature)) return [instruction];
    adapters.add(signature);
    const adapter = `@${ADAPTER_PREFIX}${signature}`;
    return [
      `  %target.${index} = call ptr @mode13h.target(ptr ${target}, i32 ${signatureId(signature)}, ptr ${adapter})`,
      `${head}%target.${index}(${instruction.slice(whole.length)}`,
    ];
  }

  const checked = rewriteBodies(ir, (instructions) => instructions.flatMap(check));
  return [checked, CHECKED_TARGET, ...adapters.values().map(declareAdapter)].join('\n');
}
