// What DOS needed of a program and nothing here does. These exist so that a port reads like its original.

/** Under DOS, kept a timer's variable in physical memory. Nothing is needed here. */
export function LOCK_VARIABLE(_variable: unknown): void {}

/** Under DOS, kept a timer's handler in physical memory. Nothing is needed here. */
export function LOCK_FUNCTION(_handler: unknown): void {}

/** Under DOS, marked the end of a function for `LOCK_FUNCTION`. Nothing is needed here. */
export function END_OF_FUNCTION(_handler: unknown): void {}

/** Under DOS, kept a block in physical memory, or let it go. Nothing is needed here. */
export function LOCK_DATA(_block: unknown, _size?: number): void {}

/** In C, follows `main`. Nothing is needed here. */
export function END_OF_MAIN(): void {}

/** Under DOS, identified the processor. The `cpu_*` variables are constant here. */
export function check_cpu(): void {}

/** Whether the timer could be tied to the VGA's retrace, which only DOS could do. */
export function timer_can_simulate_retrace(): number {
  return 0;
}

/** Under DOS, tied the timer to the retrace. `retrace_count` keeps time without it. */
export function timer_simulate_retrace(_enable: unknown): void {}

/** Whether the timer is tied to the retrace, which it never is here. */
export function timer_is_using_retrace(): number {
  return 0;
}
