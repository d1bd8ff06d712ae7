// The stack lies just above the program's data, which it would silently overwrite. So a function with an
// array among its locals first checks that it fits. Smaller frames reach the engine's own limit sooner.

import { rewriteBodies } from './syntax.ts';

const HELPER = `
declare void @mode13h_stack_overflow() cold noreturn
@__stack_low = external global i8

define internal void @mode13h.check_stack() alwaysinline {
  %top = call ptr @llvm.stacksave.p0()
  %overflows = icmp slt ptr %top, @__stack_low
  br i1 %overflows, label %fail, label %done
fail:
  call void @mode13h_stack_overflow()
  unreachable
done:
  ret void
}`;

function guard(instructions: string[]): string[] {
  const start = instructions.findIndex((line) => !line.includes(' = alloca '));
  const hasArray = instructions.slice(0, start).some((line) => /alloca [[%]/.test(line));
  return hasArray ? instructions.toSpliced(start, 0, '  call void @mode13h.check_stack()') : instructions;
}

export function guardStack(ir: string): string {
  return rewriteBodies(ir, guard) + HELPER;
}
