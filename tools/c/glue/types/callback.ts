import { type CFunction, functionAt, newPointer } from '../pointers.ts';
import type { Conversion } from './conversion.ts';

type Callback = (...values: never[]) => unknown;
type Loose = (...values: unknown[]) => unknown;
type AnyConversion = Partial<Conversion<unknown>>;

export interface CallbackType<Target> extends Conversion<Target | null> {
  /** Records that a pointer and a function are the same. */
  pair(pointer: number, target: Target): void;
}

/** Calls C with TypeScript's values. */
function intoC(target: CFunction, result: AnyConversion, parameters: readonly AnyConversion[]): Loose {
  return (...values) => {
    const words = parameters.map((type, index) => type.to!(values[index]));
    try {
      return result.from!(target(...words) | 0);
    } finally {
      parameters.forEach((type, index) => type.takeBack?.(values[index], words[index]));
    }
  };
}

/** Calls TypeScript with C's numbers. */
function outOfC(target: Loose, result: AnyConversion, parameters: readonly AnyConversion[]): CFunction {
  return (...words) => result.to!(target(...parameters.map((type, index) => type.from!(words[index]))));
}

/**
 * A type of function pointer. Each pointer always gives the same function, and each function the same
 * pointer. `wrap` is a faster way to call C than by the conversions.
 */
export function callback<Target extends Callback>(
  result: object,
  parameters: readonly object[],
  wrap = (target: CFunction): Target => intoC(target, result, parameters) as unknown as Target,
): CallbackType<Target> {
  const targets: (Target | null)[] = [null];
  const pointers = new Map<Target | null, number>([[null, 0]]);
  function pair(pointer: number, target: Target): void {
    targets[pointer] = target;
    pointers.set(target, pointer);
  }
  return {
    pair,
    from(pointer) {
      if (targets[pointer] === undefined) pair(pointer, wrap(functionAt(pointer)));
      return targets[pointer];
    },
    to(target) {
      if (target && !pointers.has(target)) {
        pair(newPointer(outOfC(target as unknown as Loose, result, parameters)), target);
      }
      return pointers.get(target) ?? 0;
    },
  };
}
