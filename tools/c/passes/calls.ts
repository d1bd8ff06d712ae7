// Calls of a slightly different type from the function's own. They work on a PC and trap in WebAssembly,
// so each call that might be one first looks up the type of its target. If that differs, the call goes
// to an adapter instead: an import of the caller's type, which passes on what the target takes.

import { ADAPTER_PREFIX, CALL_TARGET, MAX_POINTERS, SIGNATURES, signatureId } from '../glue/abi.ts';
import { UNKNOWN, declaration, functionsOf, importDeclaration, lowered, signatureOf } from './signatures.ts';
import { NAME, pointerTo, rewriteBodies, splitList } from './syntax.ts';

const CALL = new RegExp(
  String.raw`^(\s+(?:%${NAME} = )?(?:tail )?call ([^(@%]*?)(?:\((.*)\.\.\.\) )?)([%@]${NAME})\(`,
);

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

/** What the rest of the program knows of a file's functions. */
export interface Corrections {
  /** The true signature of each function that the file declares with another, or with none. */
  readonly signatures: Readonly<Record<string, string>>;
  /** The functions of the C library that the linker has found it to declare wrongly. */
  readonly misdeclared: readonly string[];
}

function redeclare(ir: string, signatures: Corrections['signatures']): string {
  const wrong = functionsOf(ir).filter(({ name }) => Object.hasOwn(signatures, name));
  const corrected = new Map(wrong.map(({ line, name }) => [line, declaration(name, signatures[name])]));
  return ir.replaceAll(/^declare .*$/gm, (line) => corrected.get(line) ?? line);
}

export function checkCalls(source: string, { signatures, misdeclared }: Corrections): string {
  const ir = redeclare(source, signatures);
  const known = functionsOf(ir).filter(({ signature }) => signature !== UNKNOWN);
  const declared = new Map(known.map(({ name, signature }) => [`@${name}`, signature]));
  const adapters = new Set<string>();

  /** A variadic function takes its extra arguments in a list, which a call without a prototype lacks. */
  function withList(instruction: string): string {
    const [whole, head, , fixed, target] = CALL.exec(instruction) ?? [];
    const count = (declared.get(target)?.indexOf('.') ?? 0) - 1;
    if (!whole || count < 1 || fixed !== undefined) return instruction;
    const types = splitList(instruction, whole.length).map((argument) => argument.split(' ')[0]);
    return `${head}(${types.slice(0, count).join(', ')}, ...) ${instruction.slice(head.length)}`;
  }

  function isSound(target: string, signature: string): boolean {
    if (target.startsWith('%') || misdeclared.includes(target.slice(1))) return false;
    // The first call of a function without a prototype is what the linker is told of it.
    return declared.getOrInsert(target, signature) === signature;
  }

  function check(instruction: string, index: number): string[] {
    const [whole, head, result, fixed, target] = CALL.exec(instruction) ?? [];
    if (!whole || target.startsWith('@llvm.')) return [instruction];
    const parameters = fixed === undefined ? splitList(instruction, whole.length) : splitList(`${fixed}...`);
    const signature = signatureOf(result, parameters);
    if (signature === UNKNOWN || isSound(target, signature)) return [instruction];
    const expected = lowered(signature);
    adapters.add(expected);
    const lookUp = `ptr ${target}, i32 ${signatureId(expected)}, ptr @${ADAPTER_PREFIX}${expected}`;
    return [
      `  %target.${index} = call ptr @mode13h.target(${lookUp})`,
      `${head}%target.${index}(${instruction.slice(whole.length)}`,
    ];
  }

  const checked = rewriteBodies(ir, (instructions) => instructions.map(withList).flatMap(check));
  const imports = adapters
    .values()
    .map((signature) => importDeclaration(ADAPTER_PREFIX + signature, signature));
  return [checked, CHECKED_TARGET, ...imports].join('\n');
}
