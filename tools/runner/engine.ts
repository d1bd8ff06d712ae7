/**
 * V8 starts WebAssembly in a quick, slow form, and switches to an optimised one only at a function's next
 * call. A C program's `main` is never called again, so for C every function is optimised from the start.
 */
export const V8_FLAG_FOR_C = '--no-liftoff';
