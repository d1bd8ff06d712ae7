// What compiled C and the glue agree on: a few fixed addresses and names.

import { C_BRIDGE_DATA } from '../../../runtime/core/memory-map.ts';

/** The function pointer of the call in progress, for an adapter to read. */
export const CALL_TARGET: number = C_BRIDGE_DATA;

/** Zero while the drawing mode is solid, for the inline `putpixel` to read. */
export const DRAWING_MODE: number = C_BRIDGE_DATA + 4;

/** The program's `errno`. */
export const ERRNO: number = C_BRIDGE_DATA + 8;

/** The `signatureId` of what each function pointer points at. Calls through later ones are all adapted. */
export const SIGNATURES: number = C_BRIDGE_DATA + 16;
export const MAX_POINTERS = 4096;

/** An import named this and then a signature adapts calls of that signature. */
export const ADAPTER_PREFIX = 'mode13h_adapt_';

/** An import named this and then one of the C library's functions replaces it. */
export const REPLACEMENT_PREFIX = 'mode13h_libc_';

/** What the program's `main` is exported as. */
export const MAIN = 'mode13h_main';

/** The name of the program's module, which tells its frames from the kernels' in a stack trace. */
export const MODULE_NAME = 'program.wasm';

/** A number for a signature, such as `vid` for `void (int, double)`. It is never 0. */
export function signatureId(signature: string): number {
  let id = 0;
  for (const letter of signature) id = (Math.imul(id, 7) + 'vijfd'.indexOf(letter) + 1) | 0;
  return id;
}
