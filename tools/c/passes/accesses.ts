// Loads and stores. A read of a `volatile` counts toward the next millisecond, as on the reference, and
// a NULL pointer is an error, although address 0 is ordinary memory in WebAssembly.

import { READ_COUNT } from '../../../runtime/core/memory-map.ts';
import { READS_PER_MS } from '../../../runtime/time/clock.ts';
import { NAME, pointerTo, rewriteBodies, splitList } from './syntax.ts';

const INSTRUCTION = new RegExp(
  String.raw`^\s+(?:(%${NAME}) = )?(alloca|getelementptr|load|store) (volatile )?`,
);
const STORED_OR_PASSED = new RegExp(String.raw`(?:store ptr |[(,] ?ptr )(%${NAME})`, 'g');

const HELPERS = `
declare void @mode13h_reads_elapsed() cold
declare void @mode13h_null_pointer() cold noreturn

define internal void @mode13h.count_read() alwaysinline {
  %before = load volatile i32, ptr ${pointerTo(READ_COUNT)}
  %after = add i32 %before, 1
  store volatile i32 %after, ptr ${pointerTo(READ_COUNT)}
  %elapsed = icmp eq i32 %after, ${READS_PER_MS}
  br i1 %elapsed, label %pass, label %done
pass:
  call void @mode13h_reads_elapsed()
  br label %done
done:
  ret void
}

define internal void @mode13h.check_pointer(ptr %pointer) alwaysinline {
  %missing = icmp eq ptr %pointer, null
  br i1 %missing, label %fail, label %done
fail:
  call void @mode13h_null_pointer()
  unreachable
done:
  ret void
}`;

/** The values that are stored or passed on, which a timer might therefore come to know. */
function escapingValues(instructions: readonly string[]): string[] {
  return instructions
    .filter((line) => /^\s+(store ptr |(\S+ = )?call (?!void @llvm\.))/.test(line))
    .map((line) => (/^\s+store/.test(line) ? splitList(line)[0] : line))
    .flatMap((line) => Array.from(line.matchAll(STORED_OR_PASSED), ([, value]) => value));
}

function instrument(instructions: string[]): string[] {
  const locals = new Set<string>();
  /** For the address of a field or element, the pointer that it was reached from. */
  const bases = new Map<string, string>();
  const baseOf = (pointer: string): string => bases.get(pointer) ?? pointer;

  const accesses = instructions.map((line) => {
    const [whole, result, operation, isVolatile] = INSTRUCTION.exec(line) ?? [];
    if (operation === 'alloca') locals.add(result);
    if (!whole || operation === 'alloca') return undefined;
    const base = baseOf(splitList(line, whole.length)[1].slice('ptr '.length));
    if (operation !== 'getelementptr') return { base, isCounted: operation === 'load' && isVolatile };
    bases.set(result, base);
    return undefined;
  });
  const shared = new Set(escapingValues(instructions).map(baseOf));

  return instructions.flatMap((line, index) => {
    const { base, isCounted } = accesses[index] ?? {};
    if (!base) return line;
    const isLocal = locals.has(base);
    const lines = [line];
    if (isCounted && (!isLocal || shared.has(base))) lines.unshift('  call void @mode13h.count_read()');
    if (/\bptr null\b/.test(`ptr ${base}`)) lines.unshift('  call void @mode13h.check_pointer(ptr null)');
    else if (base.startsWith('%') && !isLocal)
      lines.unshift(`  call void @mode13h.check_pointer(ptr ${base})`);
    return lines;
  });
}

export function instrumentAccesses(ir: string): string {
  return rewriteBodies(ir, instrument) + HELPERS;
}
