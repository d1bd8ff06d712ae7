/** Counts up 70 times a second while the timer is installed. */
export let retrace_count = 0;
/** Runs each time that `retrace_count` counts. */
export let retrace_proc: (() => void) | null = null;

class TimeVariables {
  get retrace_count(): number {
    return retrace_count;
  }
  set retrace_count(value: number) {
    retrace_count = value | 0;
  }
  get retrace_proc(): (() => void) | null {
    return retrace_proc;
  }
  set retrace_proc(value: (() => void) | null) {
    retrace_proc = value;
  }
}

export const timeVariables: TimeVariables = /* @__PURE__ */ new TimeVariables();
