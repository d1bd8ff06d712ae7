import type { Ref } from './types.ts';

/** Why the last call that failed by its return value did so. */
export let allegro_error = '';

/** The C error number of the last failure, in `value`. */
export const allegro_errno: Ref<number> = { value: 0 };

/** The library and `globals` reach variables through such accessors, which C replaces with its own. */
class ErrorVariables {
  get allegro_error(): string {
    return allegro_error;
  }
  set allegro_error(value: string) {
    allegro_error = value;
  }
}

export const errorVariables: ErrorVariables = /* @__PURE__ */ new ErrorVariables();
